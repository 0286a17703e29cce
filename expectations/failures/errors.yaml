same_exception:
  - observed: {same: true, notes: ["During task with name 'inner'", "During task with name 'outer'"]}
    note: "Yes, with a note for each task that it passed through."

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
    note: "It is cancelled, and runs again on resume. The write of one that had finished is kept."

failure_beside_an_interrupt:
  - observed: {result: {$raised: ConnectionError}, asks: ["?"]}
    note: "It raises. The interrupt is kept."

node_raises_cancelled_error:
  - observed: {$raised: CancelledError}
    note: The run raises it.
  - since: langgraph 1.2.3
    observed: {$raised: NodeCancelledError}
    impact: loud
    harm: error
    triggers: [any graph and a special case]
    note: "A node that raises `CancelledError` itself now fails the run with `NodeCancelledError`; before, a parallel one was ignored. Catch it inside the node if the run should continue."
    source: "https://github.com/langchain-ai/langgraph/commit/f25a0f4f4c38"

parallel_node_raises_cancelled_error:
  - observed: {log: [good]}
    note: "It is ignored, and the run ends normally."
  - since: langgraph 1.2.3
    observed: {$raised: NodeCancelledError}
    impact: loud
    harm: error
    triggers: [any graph and a special case]
    note: "A node that raises `CancelledError` itself now fails the run with `NodeCancelledError`; before, a parallel one was ignored. Catch it inside the node if the run should continue."
    source: "https://github.com/langchain-ai/langgraph/commit/f25a0f4f4c38"

cancellation_message:
  - observed: {lone: [[user left]], parallel: [[{$class: object}], [{$class: object}]]}
    note: "It reaches a node that runs alone, but not parallel nodes."
  - since: langgraph 1.3.1
    observed: {lone: [[user left]], parallel: [[user left], [user left]]}
    not_run: [langgraph 1.3.0]
    impact: fix
    harm: cosmetic
    triggers: [".cancel", caller]
    note: "The message of `task.cancel(message)` now also reaches nodes that run in parallel, and those of a v3 run whose reader is cancelled. Nothing needs to change."
    source: "https://github.com/langchain-ai/langgraph/pull/9727"

cancelled_then_resumed:
  - observed: {stopped: {$raised: TimeoutError}, next: {$tuple: [slow]}, resumed: {log: [call 1, slow]}}
    note: "It keeps finished steps, and only the cancelled node runs again."
