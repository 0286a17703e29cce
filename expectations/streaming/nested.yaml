namespaces:
  - observed:
      - {$tuple: [{$tuple: ["outer:<id1>", "inner:<id2>"]}, custom, progress]}
      - {$tuple: [{$tuple: ["outer:<id1>", "inner:<id2>"]}, updates, {a: {log: [a]}}]}
      - {$tuple: [{$tuple: ["outer:<id1>"]}, updates, {inner: {log: [a]}}]}
      - {$tuple: [{$tuple: []}, updates, {outer: {log: [a]}}]}
    note: "Each comes with its namespace, the innermost first."

without_subgraphs:
  - observed: [{$tuple: [values, {log: []}]}, {$tuple: [values, {log: [a]}]}]
    note: No.

namespaces_of_repeated_calls:
  - observed:
      "checkpointer=None":
        - "call:<id1> custom"
        - "call:<id1> updates"
        - "call:<id1>|1 custom"
        - "call:<id1>|1 updates"
        - " updates"
      "checkpointer=True": [call custom, call updates, "call|1 custom", "call|1 updates", " updates"]
    note: "The second call's ends in `|1`. With `checkpointer=True`, neither has a task id."

command_to_the_parent:
  - observed: [{"/": {sub: {log: [up]}}}, {"/": {b: {log: [b]}}}]
    note: "At the parent's."

subgraph_tokens:
  - observed: {default: [one two], subgraphs: ["/sub one", "/sub  two"]}
    note: "The whole reply by default, and its tokens with `subgraphs=True`."

history_through_subgraphs:
  - observed: ["/ a", "/outer b", "/outer b2", "/outer/inner c", "/outer/inner d", "/ e"]
    note: Yes.

message_sent_into_a_subgraph:
  - observed: {default: [sent, new], subgraphs: ["/sub new"]}
    note: "By default, yes. With `subgraphs=True`, no."

push_message_in_a_subgraph:
  - observed: {default: [pushed], subgraphs: ["/sub/a pushed"]}
    note: Yes.
  - since: langgraph 1.2.19
    observed: {default: [], subgraphs: ["/sub pushed"]}
    cause: events-get-their-graphs-namespace
    impact: silent
    harm: wrong result
    triggers: [push_message and messages stream]
    note: "`push_message` inside a subgraph no longer reaches the parent's `messages` stream by default, and its namespace no longer ends in the node's name. Stream with `subgraphs=True`."
    source: "https://github.com/langchain-ai/langgraph/pull/9458"

tokens_of_a_graph_on_its_own_thread:
  - observed: [inner]
    note: Yes.
  - since: langgraph 1.2.3
    observed: []
    cause: own-thread-taken-for-a-subgraph
    impact: silent
    harm: lost data
    triggers: [nested run and configurable and a special case]
    note: "A graph that a node calls with its own config is now treated as a subgraph, so one with its own saver and `thread_id` loses its earlier turns. Skip 1.2.3 to 1.2.5."
    source: "https://github.com/langchain-ai/langgraph/commit/64bd4d1f13f1"
  - since: langgraph 1.2.6
    observed: [inner]
    ends: own-thread-taken-for-a-subgraph
    impact: fix
    harm: lost data
    triggers: [nested run and configurable and a special case]
    note: "A graph that a node calls with its own thread id is independent again, and remembers earlier turns. Turns that ran on 1.2.3 to 1.2.5 are missing from its thread."
    source: "https://github.com/langchain-ai/langgraph/commit/79befe67ba25"
  - since: langgraph 1.2.19
    observed: []
    cause: own-thread-is-not-streamed
    impact: silent
    harm: wrong result
    triggers:
      - nested run and detached run and messages stream and a special case
      - nested run and detached run and tools stream and a special case
    note: "Tokens and tool events of a graph that a node calls with its own `thread_id` no longer reach the outer stream by default. Stream with `subgraphs=True`, on 1.2.22 or later."
    source: "https://github.com/langchain-ai/langgraph/pull/9458"

own_thread_with_subgraphs:
  - observed: ["/ inner"]
    note: "Yes, in the root namespace."
  - since: langgraph 1.2.3
    observed: ["/call inner"]
    cause: own-thread-taken-for-a-subgraph
    impact: silent
    harm: lost data
    triggers: [nested run and configurable and a special case]
    note: "A graph that a node calls with its own config is now treated as a subgraph, so one with its own saver and `thread_id` loses its earlier turns. Skip 1.2.3 to 1.2.5."
    source: "https://github.com/langchain-ai/langgraph/commit/64bd4d1f13f1"
  - since: langgraph 1.2.6
    observed: ["/ inner"]
    ends: own-thread-taken-for-a-subgraph
    impact: fix
    harm: lost data
    triggers: [nested run and configurable and a special case]
    note: "A graph that a node calls with its own thread id is independent again, and remembers earlier turns. Turns that ran on 1.2.3 to 1.2.5 are missing from its thread."
    source: "https://github.com/langchain-ai/langgraph/commit/79befe67ba25"
  - since: langgraph 1.2.19
    observed: []
    cause: own-thread-is-not-streamed
    impact: silent
    harm: wrong result
    triggers: [nested run and detached run and messages stream, nested run and detached run and tools stream]
    note: "Even with `subgraphs=True`, no messages or tool events are streamed from a graph that a node calls with its own `thread_id`. Move to 1.2.22."
    source: "https://github.com/langchain-ai/langgraph/pull/9458"
  - since: langgraph 1.2.22
    observed: ["/ inner"]
    ends: own-thread-is-not-streamed
    impact: fix
    harm: wrong result
    triggers: [nested run and detached run and subgraphs=True and a special case]
    note: "With `subgraphs=True`, tokens and tool events of a graph that is called with its own `thread_id` reach the outer stream again. Pass it if you need them, since without it they still do not."

node_that_streams_a_subgraph:
  - observed: {first call: [pushed], second call: [pushed]}
    note: "Only pushed messages, and no tokens."
  - since: langgraph 0.6.4
    observed: {first call: [token, pushed], second call: [pushed]}
    impact: fix
    harm: wrong result
    triggers: [subgraph and messages stream]
    note: "A node that streams a subgraph's `messages` itself gets that subgraph's tokens. Expect more chunks there."
    source: "https://github.com/langchain-ai/langgraph/commit/4571b708d96f"
  - since: langgraph 1.2.19
    observed: {first call: [token, pushed, returned], second call: [token, pushed, returned]}
    impact: fix
    harm: wrong result
    triggers: [nested run and messages stream and a special case, nested run and tools stream and a special case]
    note: "A node that streams a subgraph itself gets all its messages and tool events, on a second call too. Expect more chunks there."
    source: "https://github.com/langchain-ai/langgraph/pull/9463"

default_mode_inside_a_node:
  - observed: {config: [{log: []}, {log: [a]}], no config: [{a: {log: [a]}}]}
    note: "`values` with the node's config, and `updates` without."

tokens_of_a_task:
  - observed:
      default: [entrypoint, returned]
      subgraphs: ["/ entrypoint", "/flow outer", "/flow/outer inner", "/flow returned"]
    note: "Tokens only with `subgraphs=True`. The returned message shows either way."
  - since: langgraph 1.2.19
    observed:
      default: [entrypoint, outer, inner, returned]
      subgraphs: ["/ entrypoint", "/ outer", "/ inner", "/ returned"]
    cause: events-get-their-graphs-namespace
    impact: silent
    harm: leak
    triggers: [task and messages stream]
    note: "Tokens and returned messages of a `@task` now come in the namespace of the entrypoint or graph that calls it, so at the top level they are streamed without `subgraphs=True`. Tag models `nostream` if users should not see their tokens."
    source: "https://github.com/langchain-ai/langgraph/pull/9458"
