what_it_is_sent:
  - observed: [[human, count the tea]]

its_result:
  - observed: [[success, three]]

empty_last_reply:
  - observed: [[success, ""]]
  - since: deepagents 0.6.2
    observed: [[success, three]]
    impact: fix
    harm: wrong result
    triggers: [deepagents]
    note: "When a subagent's last reply is empty, the parent gets its last reply that has text, where it got an empty result. Nothing to do."
    source: "https://github.com/langchain-ai/deepagents/pull/3406"
  - since: deepagents 0.7.61
    observed:
      - - success
        - "[The subagent's final response was empty. Text from an earlier step follows.]\n\nthree"
    not_run: [deepagents 0.7.60]
    cause: subagent-without-a-final-text
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "When a subagent's last reply is empty, its earlier text now reaches the parent after a notice that it is not the final response. Check code that parses the result of `task`."

inherited_tools:
  - observed: {pay: true, task: false, read_file: true}

its_files:
  - observed: ["/b.txt"]

unknown_type:
  - observed: success

its_failure:
  - observed: {$raised: ValueError}
