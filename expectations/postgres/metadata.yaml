message:
  - observed: AIMessage
    note: "Yes, and it comes back as a message."
  - since: langgraph-checkpoint-postgres 2.0.22
    observed: {$raised: TypeError}
    cause: postgres-metadata-is-plain-json
    impact: loud
    harm: error
    triggers: [Postgres saver]
    note: "`PostgresSaver` stores checkpoint metadata as plain JSON, without its serializer. A message, date, UUID, set or any other value that is not JSON raises `TypeError` (`Object of type AIMessage is not JSON serializable`), and a nested NUL character fails too. Keep only plain JSON in metadata."

values_that_are_not_json:
  - observed:
      date: stored
      uuid: stored
      decimal: stored
      set: stored
      dataclass: stored
      tuple: stored
    note: "Yes, through the serializer's JSON form."
  - since: langgraph-checkpoint-postgres 2.0.22
    observed:
      date: {$raised: TypeError}
      uuid: {$raised: TypeError}
      decimal: {$raised: TypeError}
      set: {$raised: TypeError}
      dataclass: {$raised: TypeError}
      tuple: stored
    cause: postgres-metadata-is-plain-json
    impact: loud
    harm: error
    triggers: [Postgres saver]
    note: "`PostgresSaver` stores checkpoint metadata as plain JSON, without its serializer. A message, date, UUID, set or any other value that is not JSON raises `TypeError` (`Object of type AIMessage is not JSON serializable`), and a nested NUL character fails too. Keep only plain JSON in metadata."

nul_character:
  - observed: {at_the_top: ab, nested: {text: ab}}
    note: "It removes the character, at any depth."
  - since: langgraph-checkpoint-postgres 2.0.22
    observed: {at_the_top: ab, nested: {$raised: UntranslatableCharacter}}
    cause: postgres-metadata-is-plain-json
    impact: loud
    harm: error
    triggers: [Postgres saver]
    note: "`PostgresSaver` stores checkpoint metadata as plain JSON, without its serializer. A message, date, UUID, set or any other value that is not JSON raises `TypeError` (`Object of type AIMessage is not JSON serializable`), and a nested NUL character fails too. Keep only plain JSON in metadata."

writes_key:
  - observed: {writes: {node: {"n": 1}}}
    note: "Yes."
  - since: langgraph-checkpoint-postgres 2.0.25
    observed: {writes: null}
    cause: postgres-drops-writes-from-metadata
    impact: silent
    harm: lost data
    triggers: [Postgres saver]
    note: "`PostgresSaver` drops the `writes` key from checkpoint metadata, which langgraph before 0.5 fills with each node's output. Read a step's output from its tasks, and give a key of your own another name."
    source: "https://github.com/langchain-ai/langgraph/pull/6236"
