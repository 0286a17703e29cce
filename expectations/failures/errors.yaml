same_exception:
  - observed: {same: true, notes: ["During task with name 'inner'", "During task with name 'outer'"]}
    note: "Yes, with a note for each task that it passed."

note_before_a_node:
  - observed:
      error: {$raised: TypeError}
      notes: ["Before task with name 'node' and path '('__pregel_pull', 'node')'"]
    note: "Yes, in a note."

recorded_in_the_checkpoint:
  - observed: {next: {$tuple: [b]}, error: "ConnectionError('down')", resumed: {log: [call 1, call 2]}}
    note: "The failed node is next, with its error as text. Only that node runs again."

running_sibling:
  - observed:
      result: {$raised: ConnectionError}
      seconds: 2.0
      kept: [quick]
      next: {$tuple: [bad, slow]}
    note: "It is cancelled, and is to run again. One that had finished is kept."

failure_beside_an_interrupt:
  - observed: {result: {$raised: ConnectionError}, asks: ["?"]}
    note: The error. The question is kept.

node_raises_cancelled_error:
  - observed: {$raised: CancelledError}
    note: The run raises it.
  - since: langgraph 1.2.3
    observed: {$raised: NodeCancelledError}
    impact: loud
    note: "A node that raises `CancelledError` itself fails the run with `NodeCancelledError`, where a parallel one was ignored. Catch it inside the node if you meant that."
    source: "https://github.com/langchain-ai/langgraph/commit/f25a0f4f4c38"

parallel_node_raises_cancelled_error:
  - observed: {log: [good]}
    note: "It is ignored, and the run ends as if all were well."
  - since: langgraph 1.2.3
    observed: {$raised: NodeCancelledError}
    impact: loud
    note: "A node that raises `CancelledError` itself fails the run with `NodeCancelledError`, where a parallel one was ignored. Catch it inside the node if you meant that."
    source: "https://github.com/langchain-ai/langgraph/commit/f25a0f4f4c38"

cancellation_message:
  - observed: {lone: [[user left]], parallel: [[{$class: object}], [{$class: object}]]}
    note: A lone node gets it. Parallel nodes do not.
  - since: langgraph 1.3.1
    observed: {lone: [[user left]], parallel: [[user left], [user left]]}
    impact: fix
    note: "The message of `task.cancel(message)` reaches the running nodes. Nothing needs to change."

cancelled_then_resumed:
  - observed: {stopped: {$raised: TimeoutError}, next: {$tuple: [slow]}, resumed: {log: [call 1, slow]}}
    note: "It keeps finished steps, and only the cancelled node runs again."
