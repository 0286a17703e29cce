uuid7_of_a_time:
  - unsupported: "langchain_core.utils.uuid:uuid7"
  - since: langchain-core 1.1.1
    observed: 1500000000123
    impact: new
    note: "There is a new `uuid7` in `langchain_core.utils.uuid`, which makes ids that sort by time."
  - since: uuid-utils 1.0.0
    observed: {$raised: TypeError}
    impact: loud
    harm: error
    triggers: [uuid7]
    note: "langchain-core's `uuid7` raises `TypeError` when it is given a time. Move to langchain-core 1.9.9."
  - since: langchain-core 1.9.9
    observed: 1500000000123
    impact: fix
    harm: error
    triggers: [uuid7]
    note: "`uuid7` takes a time beside uuid-utils 1.0.0 or later, where it raised `TypeError`. Drop any cap on uuid-utils."
