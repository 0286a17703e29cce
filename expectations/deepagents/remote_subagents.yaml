start_and_update:
  - observed:
      - {input: {messages: [{role: user, content: count}]}, multitask_strategy: null}
      - {input: {messages: [{role: user, content: again}]}, multitask_strategy: interrupt}

status:
  - observed: {idle: success, interrupted: success}
  - since: deepagents 0.7.26
    observed: {idle: success, interrupted: waiting}
    impact: silent
    harm: wrong result
    triggers: [deepagents and graph_id=]
    note: "A background task whose thread is paused at an interrupt has the status `waiting`, where it had `success`. Handle that status."

cancel_and_list:
  - observed: {cancel: cancelled, list: success}
