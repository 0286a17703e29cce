join:
  - observed:
      - "__start__ -> a"
      - "__start__ -> b"
      - "a -> join"
      - "b -> c"
      - "c -> join"
      - "join -> __end__"

routers:
  - observed:
      path_map: ["__start__ -> a", "a ?> __end__ [no]", "a ?> b [yes]", "b -> __end__"]
      literal: ["__start__ -> a", "a ?> __end__", "a ?> b", "b -> __end__"]
      neither: ["__start__ -> a", "a -> __end__"]

command_destinations:
  - observed:
      literal: ["__start__ -> pick", "a -> __end__", "pick ?> __end__", "pick ?> a"]
      union: ["__start__ -> pick", "a -> __end__", "pick ?> a"]
      labelled: ["__start__ -> pick", "a -> __end__", "pick ?> a [label]"]

loops:
  - observed:
      with_exit: ["__start__ -> a", "a ?> __end__", "a ?> b", "b -> a"]
      without: ["__start__ -> a", "a ?> __end__", "a ?> b", "b -> a"]

deferred_node:
  - observed:
      edges: ["__start__ -> a", "a ?> b", "a ?> last", "b -> c", "c -> last", "last -> __end__"]
      metadata: null
  - since: langgraph 0.6.8
    observed:
      edges: ["__start__ -> a", "a ?> b", "a ?> last", "b -> c", "c -> last", "last -> __end__"]
      metadata: {defer: true}
    impact: silent
    note: "A deferred node's drawing has `defer` in its metadata. Update snapshots of drawings."
    source: "https://github.com/langchain-ai/langgraph/commit/affaa90d2a7f"

breakpoints:
  - observed:
      a: {__interrupt: before}
      b: {__interrupt: "before,after"}
      c: {__interrupt: after}
      d: {owner: me}

xray:
  - observed:
      "xray=1": ["__start__ -> child:first", "child:first -> child:inner", "child:inner -> __end__"]
      "xray=True":
        - "__start__ -> child:first"
        - "child:first -> child:inner:x"
        - "child:inner:x -> child:inner:y"
        - "child:inner:y -> __end__"

tool_node:
  - observed: {metadata: null}
  - since: langgraph 1.2.19
    observed: {metadata: {__tools: [search]}}
    impact: silent
    note: "The drawing of a `ToolNode` lists its tools in its metadata. Update snapshots of drawings."

error_handler:
  - unsupported: "langgraph.graph:StateGraph.add_node(error_handler)"
  - since: langgraph 1.2.0
    observed:
      nodes: [__start__, __error_handler__a, a, __end__]
      edges: ["__start__ -> a", "a -> __end__"]
    impact: new
    note: A node can have an error handler.
    source: "https://github.com/langchain-ai/langgraph/commit/63d861165fb5"

other_graphs:
  - observed:
      single_value_state: ["__start__ -> a", "a -> __end__"]
      pregel: ["__start__ -> one", "one -> two", "two -> __end__"]

inner_loop:
  - observed: ["__start__ -> a", "a ?> __end__", "a ?> b", "b -> c", "c ?> __end__", "c ?> b"]
  - since: langgraph 0.6.8
    observed: ["__start__ -> a", "a ?> __end__", "a ?> b", "b -> c", "c ?> b"]
    impact: fix
    note: Drawings no longer invent an edge to the end for an inner loop. Update snapshots of drawings.
    source: "https://github.com/langchain-ai/langgraph/commit/bdef6b3f5d70"
