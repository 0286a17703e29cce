between_steps:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      run: {$raised: GraphDrained}
      reason: deploy
      state: {log: [drain], next: [b]}
      resume: {log: [drain, b]}

in_the_last_step:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {log: [drain]}

before_the_run:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {run: {$raised: GraphDrained}, resume: {log: [in, a]}}

at_a_breakpoint:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {$raised: GraphDrained}
  - since: langgraph 1.2.15
    observed: {log: [drain]}

in_a_subgraph:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      run: {$raised: GraphDrained}
      runs: {a: 1}
      resume: {log: [drain, b, after]}
      runs_on_resume: {b: 1}

in_a_subgraph_that_does_not_save:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed:
      no_checkpointer:
        run: {$raised: GraphDrained}
        runs: {a: 1}
        resume: {$raised: GraphDrained}
        runs_on_resume: {a: 1}
      exit:
        run: {$raised: GraphDrained}
        runs: {a: 1}
        resume: {$raised: GraphDrained}
        runs_on_resume: {a: 1}
  - since: langgraph 1.3.2
    observed:
      no_checkpointer:
        run: {$raised: GraphDrained}
        runs: {a: 1, b: 1}
        resume: {log: [drain, b, after]}
        runs_on_resume: {}
      exit:
        run: {$raised: GraphDrained}
        runs: {a: 1, b: 1}
        resume: {log: [drain, b, after]}
        runs_on_resume: {}

beside_a_question:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.2.0
    observed: {$raised: GraphDrained}
  - since: langgraph 1.3.2
    observed: {log: [], asks: ["ok?"]}
