dict_for_a_schema:
  - observed: {Data: {zone: "7"}, Model: {zone: "7"}, Typed: {zone: "7"}}
  - since: langgraph 0.6.2
    observed: {Data: {$Data: {zone: "7", tier: free}}, Model: {$Model: {zone: 7}}, Typed: {zone: "7"}}

context_that_does_not_fit:
  - observed: {missing: null, unknown key: {zone: 7, typo: 1}, another class: {$Model: {zone: 7}}}
  - since: langgraph 0.6.2
    observed: {missing: null, unknown key: {$raised: TypeError}, another class: {$Model: {zone: 7}}}

falsy_context:
  - observed: {}
  - since: langgraph 0.6.1
    observed: null

context_in_a_subgraph:
  - observed: {as a node: null, own context: {$Data: {zone: 1, tier: free}}, own thread: null}
  - since: langgraph 0.6.1
    observed: {as a node: {zone: 7}, own context: {$Data: {zone: 1, tier: free}}, own thread: null}
  - since: langgraph 1.2.3
    observed: {as a node: {zone: 7}, own context: {$Data: {zone: 1, tier: free}}, own thread: {zone: 7}}
  - since: langgraph 1.2.6
    observed: {as a node: {zone: 7}, own context: {$Data: {zone: 1, tier: free}}, own thread: null}

context_in_routers_and_tasks:
  - observed: {router: blue, entrypoint: blue, task: blue}

context_on_resume:
  - observed: ["yes", null]

store_of_a_subgraph:
  - observed: {parent has one: "parent's", parent has none: none}

context_variables:
  - observed: [caller, caller, caller]

merging_runtimes:
  - observed:
      falsy: [first, first, print]
      set: [second, second, repr]
      override: [null, first, print]
  - since: langgraph 1.0.3
    observed: {falsy: [first, 0, print], set: [second, second, repr], override: [null, first, print]}

execution_info:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.3
    observed:
      - thread_id: absent
        run_id: absent
        checkpoint_ns: absent
        task_id: absent
        "config's namespace": "sub:<id1>|inner:<id2>"
      - thread_id: absent
        run_id: absent
        checkpoint_ns: absent
        task_id: absent
        "config's namespace": "a:<id3>"
  - since: langgraph 1.1.5
    observed:
      - thread_id: t
        run_id: null
        checkpoint_ns: "sub:<id1>|inner:<id2>"
        task_id: "<id2>"
        "config's namespace": "sub:<id1>|inner:<id2>"
      - thread_id: t
        run_id: "<id4>"
        checkpoint_ns: "a:<id3>"
        task_id: "<id3>"
        "config's namespace": "a:<id3>"

attempt_numbers:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.3
    observed: {attempts: [1, 2], first attempt times: {$set: ["<time>"]}}

server_info:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.5
    observed:
      configurable: {$ServerInfo: {assistant_id: a, graph_id: g}}
      metadata: {$ServerInfo: {assistant_id: a, graph_id: g}}
      user: {$ServerInfo: {user: {$SimpleNamespace: "namespace(identity='ann')"}}}
      user without identity: null
  - since: langgraph 1.1.7
    observed:
      configurable: {$ServerInfo: {assistant_id: a, graph_id: g}}
      metadata: null
      user: {$ServerInfo: {user: {$SimpleNamespace: "namespace(identity='ann')"}}}
      user without identity: null

runtime_built_by_hand:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {bare: [false, null], draining: [true, deploy], patch: {$raised: RuntimeError}}
