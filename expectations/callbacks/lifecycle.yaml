pause_resume_and_new_input:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.7
    observed:
      - ["interrupt / pending ['sure?']"]
      - [resume / pending]
      - [resume / pending]
      - ["interrupt / pending ['sure?']"]

breakpoints:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.7
    observed:
      - ["interrupt / interrupt_before []"]
      - [resume / pending, "interrupt / interrupt_after []"]
      - [resume / pending]

parallel_interrupts:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.7
    observed: [["interrupt / pending ['a?', 'b?']"]]

subgraph:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.7
    observed: [["interrupt / pending ['sure?']"], [resume / pending, resume /sub pending]]

entrypoint:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.7
    observed: [["interrupt / pending ['sure?']"], [resume / pending]]

event_ids:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.7
    observed: [{run: 1, at the pause: true}, {run: 2, at the pause: true}]

unusual_handlers:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.7
    observed: {called: [async], paused: ["sure?"]}
    logs: [WARNING langchain_core.callbacks.manager]

managers_for_a_config:
  - unsupported: "langgraph.types:GraphOutput"
  - since: langgraph 1.1.7
    observed:
      none: [0, 0]
      one handler: [1, 1]
      list: [1, 1]
      manager: [1, 1]
      sync graph manager: [1, 1]
      async graph manager: [1, 1]
      text: [{$raised: TypeError}, {$raised: TypeError}]
