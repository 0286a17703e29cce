goto_beside_an_edge:
  - observed: {log: [node, a, b]}

goto_forms:
  - observed: {END: [], repeats: [a, b], name and Send: [b, a], None: {$raised: TypeError}}

goto_unknown_node:
  - observed: [node]
    logs: [WARNING langgraph]

list_of_commands:
  - observed: [1, 2, a, b]

update_forms:
  - observed: {pairs: [1, 2], dataclass: [1], string: []}

root_state:
  - observed: [0, 1, 2, 3, 4]

goto_as_input:
  - observed: {name: {log: [b, node]}, Send: {log: [node, a]}, number: {$raised: TypeError}}

parent:
  - observed: {log: [from child, a]}

parent_without_a_parent:
  - observed: {returned: {$raised: ParentCommand}, input: {$raised: InvalidUpdateError}}

parent_from_second_call:
  - observed: {$raised: ParentCommand}
  - since: langgraph 1.0.10
    observed: {log: [from child, a]}
    impact: fix
    note: "`Command.PARENT` arrives from the second graph that one node calls, where `ParentCommand` escaped. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/commit/f178eb821e52"

parent_below_second_call:
  - observed: {log: [from child, a]}

parent_from_persistent_subgraph:
  - observed: {$raised: ParentCommand}
  - since: langgraph 1.0.6
    observed: {log: [from child, a]}
    impact: fix
    note: "`Command.PARENT` arrives from a `checkpointer=True` subgraph two levels down, where `ParentCommand` escaped. Drop any workaround."
    source: "https://github.com/langchain-ai/langgraph/commit/311465bbf775"

parent_from_parallel_subgraphs:
  - observed: {log: [from child, from child, a]}

parent_in_a_list:
  - observed: {log: [from child, a]}

printed:
  - observed: "Command(update={'log': []}, goto=[Send(node='a', arg={'n': 1})])"
