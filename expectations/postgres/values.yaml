plain_values:
  - observed:
      int: 4611686018427387904
      none: null
      text: "é😀"
      "false": false
      float: 1.0
      date: {$date: "2020-01-02"}
      dict: {b: 1, a: 2}
      list: ["a\u0000b"]
      bytes: {$bytes: "\\x00"}
    note: "Yes."

nul_character:
  - observed: {text: "a\u0000b"}
    note: "Yes."
  - since: langgraph-checkpoint-postgres 2.0.23
    observed: {$raised: UntranslatableCharacter}
    cause: postgres-stores-plain-values-inline
    impact: loud
    harm: error
    triggers: [Postgres saver]
    note: "`PostgresSaver` stores state fields that are text, numbers or booleans in each checkpoint's JSON, without its serializer. An `EncryptedSerializer` no longer encrypts them, an enum member comes back as a plain `str` or `int` and a very large float as an `int`, and a NUL character or an infinite float raises. Put such values in a list, a dict or a model."
    source: "https://github.com/langchain-ai/langgraph/commit/e973e936c"

infinity:
  - observed: inf
    note: "Yes."
  - since: langgraph-checkpoint-postgres 2.0.23
    observed: {$raised: InvalidTextRepresentation}
    cause: postgres-stores-plain-values-inline
    impact: loud
    harm: error
    triggers: [Postgres saver]
    note: "`PostgresSaver` stores state fields that are text, numbers or booleans in each checkpoint's JSON, without its serializer. An `EncryptedSerializer` no longer encrypts them, an enum member comes back as a plain `str` or `int` and a very large float as an `int`, and a NUL character or an infinite float raises. Put such values in a list, a dict or a model."
    source: "https://github.com/langchain-ai/langgraph/commit/e973e936c"

types:
  - observed: {int_enum: Priority, str_enum: Status, large_float: float}
    note: "Yes."
  - since: langgraph-checkpoint-postgres 2.0.23
    observed: {int_enum: int, str_enum: str, large_float: int}
    cause: postgres-stores-plain-values-inline
    impact: silent
    harm: wrong result
    triggers: [Postgres saver]
    note: "`PostgresSaver` stores state fields that are text, numbers or booleans in each checkpoint's JSON, without its serializer. An `EncryptedSerializer` no longer encrypts them, an enum member comes back as a plain `str` or `int` and a very large float as an `int`, and a NUL character or an infinite float raises. Put such values in a list, a dict or a model."
    source: "https://github.com/langchain-ai/langgraph/commit/e973e936c"

encryption:
  - observed: {readable: []}
    note: "None. Every field goes through the serializer."
  - since: langgraph-checkpoint-postgres 2.0.23
    observed: {readable: [text]}
    cause: postgres-stores-plain-values-inline
    impact: silent
    harm: leak
    triggers: [Postgres saver]
    note: "`PostgresSaver` stores state fields that are text, numbers or booleans in each checkpoint's JSON, without its serializer. An `EncryptedSerializer` no longer encrypts them, an enum member comes back as a plain `str` or `int` and a very large float as an `int`, and a NUL character or an infinite float raises. Put such values in a list, a dict or a model."
    source: "https://github.com/langchain-ai/langgraph/commit/e973e936c"

blobs:
  - observed: [list, number, text]
    note: "All of them."
  - since: langgraph-checkpoint-postgres 2.0.23
    observed: [list]
    cause: postgres-stores-plain-values-inline
    impact: silent
    harm: cost
    triggers: [Postgres saver]
    note: "`PostgresSaver` stores state fields that are text, numbers or booleans in each checkpoint's JSON, without its serializer. An `EncryptedSerializer` no longer encrypts them, an enum member comes back as a plain `str` or `int` and a very large float as an `int`, and a NUL character or an infinite float raises. Put such values in a list, a dict or a model."
    source: "https://github.com/langchain-ai/langgraph/commit/e973e936c"
