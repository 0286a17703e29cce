project:
  - observed:
      context: {group: outer, step: outer}
      group: {group: own, step: own}
      both: {group: own, step: own}
    note: "To the group's project, or else to the context's."
  - since: langsmith 0.4.43
    observed:
      context: {group: outer, step: outer}
      group: {group: own, step: own}
      both: {group: own, step: own}
    warnings: [UserWarning]
    not_run: [langsmith 0.4.42]
    impact: deprecation
    harm: cosmetic
    triggers: [trace_as_chain_group, atrace_as_chain_group]
    note: "With tracing on, `trace_as_chain_group` and its async twin warn once that run ids should be UUIDv7. Move to langsmith 0.4.46 or later."
  - since: langsmith 0.4.46
    observed:
      context: {group: outer, step: outer}
      group: {group: own, step: own}
      both: {group: own, step: own}
    impact: fix
    harm: cosmetic
    triggers: [trace_as_chain_group, atrace_as_chain_group]
    note: "`trace_as_chain_group` and its async twin no longer warn about run ids. Drop any filter for the warning."

keyboard_interrupt:
  - observed: []
    note: "No."
  - since: langsmith 0.4.43
    observed: []
    warnings: [UserWarning]
    not_run: [langsmith 0.4.42]
    impact: deprecation
    harm: cosmetic
    triggers: [trace_as_chain_group, atrace_as_chain_group]
    note: "With tracing on, `trace_as_chain_group` and its async twin warn once that run ids should be UUIDv7. Move to langsmith 0.4.46 or later."
  - since: langsmith 0.4.46
    observed: []
    impact: fix
    harm: cosmetic
    triggers: [trace_as_chain_group, atrace_as_chain_group]
    note: "`trace_as_chain_group` and its async twin no longer warn about run ids. Drop any filter for the warning."
  - since: langchain-core 1.6.0
    observed: [group]
    cause: chain-group-ends-on-any-exception
    impact: fix
    harm: cosmetic
    triggers: [trace_as_chain_group]
    note: "`trace_as_chain_group` ends its run with an error on `KeyboardInterrupt`; before, the run stayed open. Leave such runs out of error counts."

cancelled:
  - observed: []
    note: "No."
  - since: langsmith 0.4.43
    observed: []
    warnings: [UserWarning]
    not_run: [langsmith 0.4.42]
    impact: deprecation
    harm: cosmetic
    triggers: [trace_as_chain_group, atrace_as_chain_group]
    note: "With tracing on, `trace_as_chain_group` and its async twin warn once that run ids should be UUIDv7. Move to langsmith 0.4.46 or later."
  - since: langsmith 0.4.46
    observed: []
    impact: fix
    harm: cosmetic
    triggers: [trace_as_chain_group, atrace_as_chain_group]
    note: "`trace_as_chain_group` and its async twin no longer warn about run ids. Drop any filter for the warning."
  - since: langchain-core 1.6.0
    observed: [group]
    cause: chain-group-ends-on-any-exception
    impact: fix
    harm: cosmetic
    triggers: [atrace_as_chain_group]
    note: "`atrace_as_chain_group` ends its run with an error when it is cancelled; before, the run stayed open. Leave cancellations out of error counts."

coro_with_context:
  - observed: given
    note: "It runs in that context, with no warning."
  - since: langchain-core 1.9.2
    observed: given
    warnings: [LangChainDeprecationWarning]
    not_run: [langchain-core 1.9.0, langchain-core 1.9.1]
    impact: deprecation
    harm: cosmetic
    triggers: [coro_with_context]
    note: "`coro_with_context` warns that it will be removed in 2.0.0. Use `asyncio.create_task(coro, context=context)`."
