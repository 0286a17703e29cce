join:
  - observed:
      - "__start__ -> a"
      - "__start__ -> b"
      - "a -> join"
      - "b -> c"
      - "c -> join"
      - "join -> __end__"
    note: "Each branch is drawn in full, with an edge into the join."

routers:
  - observed:
      path_map: ["__start__ -> a", "a ?> __end__ [no]", "a ?> b [yes]", "b -> __end__"]
      literal: ["__start__ -> a", "a ?> __end__", "a ?> b", "b -> __end__"]
      neither: ["__start__ -> a", "a -> __end__"]
    note: "A path map or a `Literal` gives conditional edges. With neither, only an edge to the end is drawn."

command_destinations:
  - observed:
      literal: ["__start__ -> pick", "a -> __end__", "pick ?> __end__", "pick ?> a"]
      union: ["__start__ -> pick", "a -> __end__", "pick ?> a"]
      labelled: ["__start__ -> pick", "a -> __end__", "pick ?> a [label]"]
    note: "Those that its `Literal` annotation or its `destinations` name."

loops:
  - observed:
      with_exit: ["__start__ -> a", "a ?> __end__", "a ?> b", "b -> a"]
      without: ["__start__ -> a", "a ?> __end__", "a ?> b", "b -> a"]
    note: "Yes, for both."

deferred_node:
  - observed:
      edges: ["__start__ -> a", "a ?> b", "a ?> last", "b -> c", "c -> last", "last -> __end__"]
      metadata: null
    note: "Like any other node."
  - since: langgraph 0.6.8
    observed:
      edges: ["__start__ -> a", "a ?> b", "a ?> last", "b -> c", "c -> last", "last -> __end__"]
      metadata: {defer: true}
    impact: silent
    harm: cosmetic
    triggers: [drawing and defer=]
    note: "In `get_graph()`, a deferred node now has `defer` in its metadata. Update snapshots of drawn graphs."
    source: "https://github.com/langchain-ai/langgraph/commit/affaa90d2a7f"

breakpoints:
  - observed:
      a: {__interrupt: before}
      b: {__interrupt: "before,after"}
      c: {__interrupt: after}
      d: {owner: me}
    note: "Both are in the node's metadata."

xray:
  - observed:
      "xray=1": ["__start__ -> child:first", "child:first -> child:inner", "child:inner -> __end__"]
      "xray=True":
        - "__start__ -> child:first"
        - "child:first -> child:inner:x"
        - "child:inner:x -> child:inner:y"
        - "child:inner:y -> __end__"
    note: "One level with `xray=1`, and all with `xray=True`."

tool_node:
  - observed: {metadata: null}
    note: No.
  - since: langgraph 1.2.19
    observed: {metadata: {__tools: [search]}}
    impact: silent
    harm: cosmetic
    triggers: [drawing and ToolNode]
    note: "In `get_graph()`, a `ToolNode` now lists its tools in its metadata. Update snapshots of drawn graphs."
    source: "https://github.com/langchain-ai/langgraph/pull/9449"
  - since: langgraph-prebuilt 1.0.9
    until: langgraph 1.1.5
    raised: ImportError
    impact: loud
    harm: error
    note: "`langgraph.prebuilt` raises `ImportError` beside a langgraph older than 1.1.5, although the two install together. Keep langgraph-prebuilt below 1.0.9, or move langgraph to 1.1.5."

error_handler:
  - unsupported: "langgraph.graph:StateGraph.add_node(error_handler)"
  - since: langgraph 1.2.0
    observed:
      nodes: [__start__, __error_handler__a, a, __end__]
      edges: ["__start__ -> a", "a -> __end__"]
    impact: new
    note: "`add_node` takes an `error_handler`, which runs when the node fails."
    source: "https://github.com/langchain-ai/langgraph/commit/63d861165fb5"

other_graphs:
  - observed:
      single_value_state: ["__start__ -> a", "a -> __end__"]
      pregel: ["__start__ -> one", "one -> two", "two -> __end__"]
    note: Yes.

inner_loop:
  - observed: ["__start__ -> a", "a ?> __end__", "a ?> b", "b -> c", "c ?> __end__", "c ?> b"]
    note: Yes.
  - since: langgraph 0.6.8
    observed: ["__start__ -> a", "a ?> __end__", "a ?> b", "b -> c", "c ?> b"]
    impact: fix
    harm: cosmetic
    triggers: [drawing]
    note: "`get_graph()` no longer draws a false edge to `END` for an inner loop. Update snapshots of drawn graphs."
    source: "https://github.com/langchain-ai/langgraph/commit/bdef6b3f5d70"
