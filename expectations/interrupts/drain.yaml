between_steps:
  - unsupported: "langgraph.runtime:RunControl"
  - since: langgraph 1.2.0
    observed:
      run: {$raised: GraphDrained}
      reason: deploy
      state: {log: [drain], next: [b]}
      resume: {log: [drain, b]}
    impact: new
    note: "`RunControl` lets you drain a run between steps, and resume it later."
    source: "https://github.com/langchain-ai/langgraph/commit/40ab009c62fe"

in_the_last_step:
  - unsupported: "langgraph.runtime:RunControl"
  - since: langgraph 1.2.0
    observed: {log: [drain]}
    impact: new
    note: "`RunControl` lets you drain a run between steps, and resume it later."
    source: "https://github.com/langchain-ai/langgraph/commit/40ab009c62fe"

before_the_run:
  - unsupported: "langgraph.runtime:RunControl"
  - since: langgraph 1.2.0
    observed: {run: {$raised: GraphDrained}, resume: {log: [in, a]}}
    impact: new
    note: "`RunControl` lets you drain a run between steps, and resume it later."
    source: "https://github.com/langchain-ai/langgraph/commit/40ab009c62fe"

at_a_breakpoint:
  - unsupported: "langgraph.runtime:RunControl"
  - since: langgraph 1.2.0
    observed: {$raised: GraphDrained}
    impact: new
    note: "`RunControl` lets you drain a run between steps, and resume it later."
    source: "https://github.com/langchain-ai/langgraph/commit/40ab009c62fe"
  - since: langgraph 1.2.15
    observed: {log: [drain]}
    impact: fix
    harm: skipped approval
    triggers: [drain and breakpoint]
    note: "A drain just before an `interrupt_before` breakpoint now pauses at the breakpoint; before, it raised `GraphDrained`, and the resume ran the node without pausing there. Check `next` to tell that such a run has not finished."
    source: "https://github.com/langchain-ai/langgraph/pull/9281"

in_a_subgraph:
  - unsupported: "langgraph.runtime:RunControl"
  - since: langgraph 1.2.0
    observed:
      run: {$raised: GraphDrained}
      runs: {a: 1}
      resume: {log: [drain, b, after]}
      runs_on_resume: {b: 1}
    impact: new
    note: "`RunControl` lets you drain a run between steps, and resume it later."
    source: "https://github.com/langchain-ai/langgraph/commit/40ab009c62fe"

in_a_subgraph_that_does_not_save:
  - unsupported: "langgraph.runtime:RunControl"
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
    impact: new
    note: "`RunControl` lets you drain a run between steps, and resume it later."
    source: "https://github.com/langchain-ai/langgraph/commit/40ab009c62fe"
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
    impact: silent
    harm: cost
    triggers: [drain and nested run]
    note: "A drain now lets a subgraph that saves no checkpoints between steps run to its end, and stops the parent after it. Allow more time for a shutdown."
    source: "https://github.com/langchain-ai/langgraph/pull/10088"

beside_a_question:
  - unsupported: "langgraph.runtime:RunControl"
  - since: langgraph 1.2.0
    observed: {$raised: GraphDrained}
    impact: new
    note: "`RunControl` lets you drain a run between steps, and resume it later."
    source: "https://github.com/langchain-ai/langgraph/commit/40ab009c62fe"
  - since: langgraph 1.3.2
    observed: {log: [], asks: ["ok?"]}
    impact: silent
    harm: wrong result
    triggers: [drain and nested run and interrupt, drain and nested run and breakpoint]
    note: "When one node calls `interrupt()` while a parallel subgraph drains, the run now pauses and does not raise `GraphDrained`. Handle the interrupt first."
    source: "https://github.com/langchain-ai/langgraph/pull/10088"
