empty_id:
  - observed: ["pay(5)"]
    note: "The reviewer's 5."
  - since: langchain 1.4.2
    observed: ["pay(5000)"]
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: skipped approval
    triggers: [HumanInTheLoopMiddleware and a special case]
    note: "A reviewer's edit of a tool call whose id is empty is dropped, so the model's original call runs. Give every call an id in `wrap_model_call`."

repeated_id:
  - observed: ["pay(5)", "pay(7)"]
    note: "5 and 7, as the reviewer decided."
  - since: langchain 1.4.2
    observed: ["pay(5)", "pay(5)"]
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: repeated work
    triggers: [HumanInTheLoopMiddleware and a special case]
    note: "When two tool calls of a reply share an id, a reviewer's edit of one replaces both, so the edited call runs twice and the approved one does not run. Make the ids unique in `wrap_model_call`."

id_replaced_by_hook:
  - observed: ["pay(5)"]
    note: "The reviewer's 5."
  - since: langchain 1.4.2
    observed: ["pay(5000)"]
    cause: edit-is-applied-at-the-call
    impact: silent
    harm: skipped approval
    triggers: [HumanInTheLoopMiddleware and a special case]
    note: "A reviewer's edit is dropped if a hook changes the tool call's id after the review, so the model's original call runs. Change ids before the review."
