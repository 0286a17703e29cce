namespaces:
  - observed:
      - {$tuple: [{$tuple: ["outer:<id1>", "inner:<id2>"]}, custom, progress]}
      - {$tuple: [{$tuple: ["outer:<id1>", "inner:<id2>"]}, updates, {a: {log: [a]}}]}
      - {$tuple: [{$tuple: ["outer:<id1>"]}, updates, {inner: {log: [a]}}]}
      - {$tuple: [{$tuple: []}, updates, {outer: {log: [a]}}]}

without_subgraphs:
  - observed: [{$tuple: [values, {log: []}]}, {$tuple: [values, {log: [a]}]}]

namespaces_of_repeated_calls:
  - observed:
      "checkpointer=None":
        - "call:<id1> custom"
        - "call:<id1> updates"
        - "call:<id1>|1 custom"
        - "call:<id1>|1 updates"
        - " updates"
      "checkpointer=True": [call custom, call updates, "call|1 custom", "call|1 updates", " updates"]

command_to_the_parent:
  - observed: [{"/": {sub: {log: [up]}}}, {"/": {b: {log: [b]}}}]

subgraph_tokens:
  - observed: {default: [one two], subgraphs: ["/sub one", "/sub  two"]}

history_through_subgraphs:
  - observed: ["/ a", "/outer b", "/outer b2", "/outer/inner c", "/outer/inner d", "/ e"]

message_sent_into_a_subgraph:
  - observed: {default: [sent, new], subgraphs: ["/sub new"]}

push_message_in_a_subgraph:
  - observed: {default: [pushed], subgraphs: ["/sub/a pushed"]}
  - since: langgraph 1.2.19
    observed: {default: [], subgraphs: ["/sub pushed"]}

tokens_of_a_graph_on_its_own_thread:
  - observed: [inner]
  - since: langgraph 1.2.3
    observed: []
  - since: langgraph 1.2.6
    observed: [inner]
  - since: langgraph 1.2.19
    observed: []

own_thread_with_subgraphs:
  - observed: ["/ inner"]
  - since: langgraph 1.2.3
    observed: ["/call inner"]
  - since: langgraph 1.2.6
    observed: ["/ inner"]
  - since: langgraph 1.2.19
    observed: []
  - since: langgraph 1.2.22
    observed: ["/ inner"]

node_that_streams_a_subgraph:
  - observed: {first call: [pushed], second call: [pushed]}
  - since: langgraph 0.6.4
    observed: {first call: [token, pushed], second call: [pushed]}
  - since: langgraph 1.2.19
    observed: {first call: [token, pushed, returned], second call: [token, pushed, returned]}

default_mode_inside_a_node:
  - observed: {config: [{log: []}, {log: [a]}], no config: [{a: {log: [a]}}]}

tokens_of_a_task:
  - observed:
      default: [entrypoint, returned]
      subgraphs: ["/ entrypoint", "/flow outer", "/flow/outer inner", "/flow returned"]
  - since: langgraph 1.2.19
    observed:
      default: [entrypoint, outer, inner, returned]
      subgraphs: ["/ entrypoint", "/ outer", "/ inner", "/ returned"]
