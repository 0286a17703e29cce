messages_in_the_parents_stream:
  - observed: {same thread id: [private, public], other thread id: [private, public]}
    note: "Yes."
  - since: langgraph 1.2.3
    observed: {same thread id: [public], other thread id: [public]}
    cause: own-thread-taken-for-a-subgraph
    impact: silent
    harm: wrong result
    triggers: [nested run and configurable and messages stream]
    note: "Messages that the nodes of a child graph return no longer reach the parent's `messages` stream, if the child is invoked with a `thread_id`. Return them from the parent's node if users should see them."
  - since: langgraph 1.2.6
    observed: {same thread id: [private, public], other thread id: [private, public]}
    cause: child-messages-leak
    impact: silent
    harm: leak
    triggers: [nested run and own thread id and messages stream]
    note: "Messages of a child graph that a node invokes with a `thread_id`, private ones too, reach the parent's `messages` stream, even without `subgraphs=True`. Filter the stream by `langgraph_node`, or move to 1.2.19."
  - since: langgraph 1.2.19
    observed: {same thread id: [public], other thread id: [public]}
    cause: own-thread-is-not-streamed
    ends: child-messages-leak
    impact: silent
    harm: wrong result
    triggers: [nested run and detached run and messages stream and a special case]
    note: "Messages that a child graph returns, private ones too, no longer reach the parent's `messages` stream if a node invokes it with a `thread_id`. Return them from the parent's node if users should see them."
    source: "https://github.com/langchain-ai/langgraph/pull/9458"

bound_recursion_limit:
  - observed: {"1000": 6, "10000": 6}
    note: "Yes."
  - since: langgraph 1.0.6
    observed: {"1000": 6, "10000": {$raised: "GraphRecursionError [GRAPH_RECURSION_LIMIT]"}}
    cause: default-limit-of-10000
    impact: loud
    harm: error
    triggers: [nested run and recursion_limit]
    note: "A `recursion_limit` of 10,000 that `with_config` binds to a child graph is dropped, so the parent's lower limit applies and the child raises `GraphRecursionError`. Bind another number, such as 9,999."
  - since: langgraph 1.1.4
    observed: {"1000": 6, "10000": 6}
    cause: default-limit-of-10007
    impact: fix
    harm: error
    triggers: [nested run and recursion_limit and a special case]
    note: "A `recursion_limit` of 10,000 that `with_config` binds to a child graph takes effect again. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/commit/2fb367e90c9b"
