put_get_delete:
  - observed: {replaced: [{$tuple: [docs]}, k, {pair: [1, 2]}], deleted: null}
    note: "The new value, with tuples as lists; and `None`."
  - since: without orjson
    until: langgraph-checkpoint-sqlite 3.2.0
    raised: ModuleNotFoundError
    impact: loud
    harm: error
    triggers: [SQLite store]
    note: "`SqliteStore` cannot be imported: before langgraph-checkpoint-sqlite 3.2.0 it needs orjson without declaring it, and newer releases of langsmith and the SDK no longer install it. Add orjson to your dependencies, or move to langgraph-checkpoint-sqlite 3.2.0."
    source: "https://github.com/langchain-ai/langgraph/pull/10101"

filters:
  - observed:
      eq: [b]
      ne: [a, c]
      gt: [c]
      gte: [b, c]
      lt: [a]
      lte: [a, b]
      in: {$raised: ValueError}
      range: [b]
      text: [b]
      text_order: [b]
      two_keys: []
      "true": [a]
      none: [c]
      list: [a]
      nested: {$raised: ValueError}
      dotted_key: [a]
    note: "Equality, comparisons and dotted keys work. `$in` and a nested dict raise."
  - since: without orjson
    until: langgraph-checkpoint-sqlite 3.2.0
    raised: ModuleNotFoundError
    impact: loud
    harm: error
    triggers: [SQLite store]
    note: "`SqliteStore` cannot be imported: before langgraph-checkpoint-sqlite 3.2.0 it needs orjson without declaring it, and newer releases of langsmith and the SDK no longer install it. Add orjson to your dependencies, or move to langgraph-checkpoint-sqlite 3.2.0."
    source: "https://github.com/langchain-ai/langgraph/pull/10101"

large_number_in_a_filter:
  - observed: [wanted]
    note: Yes.
  - since: langgraph-checkpoint-sqlite 3.0.1
    observed: [neighbour]
    impact: silent
    harm: wrong result
    triggers: [SQLite store]
    note: "A `SqliteStore` filter compares integers as floats, so one above 2**53 can match its neighbour. Store large ids as text."
    source: "https://github.com/langchain-ai/langgraph/commit/297242913f8a"
  - since: without orjson
    until: langgraph-checkpoint-sqlite 3.2.0
    raised: ModuleNotFoundError
    impact: loud
    harm: error
    triggers: [SQLite store]
    note: "`SqliteStore` cannot be imported: before langgraph-checkpoint-sqlite 3.2.0 it needs orjson without declaring it, and newer releases of langsmith and the SDK no longer install it. Add orjson to your dependencies, or move to langgraph-checkpoint-sqlite 3.2.0."
    source: "https://github.com/langchain-ai/langgraph/pull/10101"

search_prefix:
  - observed:
      user/1: [User/1, user/1, user/1/notes, user/12]
      a_b: [a_b, axb]
      "user/*": []
      us: [User/1, user/1, user/1/notes, user/12]
    note: "Any that start with the same text, ignoring case, with `_` as a wildcard."
  - since: langgraph-checkpoint-sqlite 3.1.1
    observed: {user/1: [user/1, user/1/notes], a_b: [a_b], "user/*": [], us: []}
    impact: silent
    harm: leak
    triggers: [SQLite store]
    note: "`SqliteStore` matches whole namespace labels, so a search of `user/1` no longer finds `user/12`. A search by part of a label now finds nothing."
    source: "https://github.com/langchain-ai/langgraph/commit/66ebe1a0da92"
  - since: without orjson
    until: langgraph-checkpoint-sqlite 3.2.0
    raised: ModuleNotFoundError
    impact: loud
    harm: error
    triggers: [SQLite store]
    note: "`SqliteStore` cannot be imported: before langgraph-checkpoint-sqlite 3.2.0 it needs orjson without declaring it, and newer releases of langsmith and the SDK no longer install it. Add orjson to your dependencies, or move to langgraph-checkpoint-sqlite 3.2.0."
    source: "https://github.com/langchain-ai/langgraph/pull/10101"

list_namespaces:
  - observed:
      all: [a/x/z, a/y, ab/xy, b/x]
      prefix: [a/x/z, a/y, ab/xy]
      suffix: [a/y, ab/xy]
      wildcard_prefix: [a/x/z, ab/xy, b/x]
      wildcard_suffix: [a/x/z]
      both: [a/x/z]
      max_depth: [a, ab, b]
      page: [a/y, ab/xy]
    note: "Those that match as text, so the prefix `a` also finds `ab`."
  - since: langgraph-checkpoint-sqlite 3.1.1
    observed:
      all: [a/x/z, a/y, ab/xy, b/x]
      prefix: [a/x/z, a/y]
      suffix: [a/y]
      wildcard_prefix: [a/x/z, b/x]
      wildcard_suffix: [a/x/z]
      both: [a/x/z]
      max_depth: [a, ab, b]
      page: [a/y, ab/xy]
    impact: silent
    harm: leak
    triggers: [SQLite store]
    note: "`SqliteStore` matches whole namespace labels, so a search of `user/1` no longer finds `user/12`. A search by part of a label now finds nothing."
    source: "https://github.com/langchain-ai/langgraph/commit/66ebe1a0da92"
  - since: without orjson
    until: langgraph-checkpoint-sqlite 3.2.0
    raised: ModuleNotFoundError
    impact: loud
    harm: error
    triggers: [SQLite store]
    note: "`SqliteStore` cannot be imported: before langgraph-checkpoint-sqlite 3.2.0 it needs orjson without declaring it, and newer releases of langsmith and the SDK no longer install it. Add orjson to your dependencies, or move to langgraph-checkpoint-sqlite 3.2.0."
    source: "https://github.com/langchain-ai/langgraph/pull/10101"

value_that_is_no_dict:
  - observed: {text: hello, list: [1], mapping: {$raised: TypeError}}
    note: "It stores text and lists, and raises for another kind of mapping."
  - since: langgraph-checkpoint-sqlite 3.1.2
    observed: {text: {$raised: ValueError}, list: {$raised: TypeError}, mapping: {a: 1}}
    impact: loud
    harm: error
    triggers: [SQLite store]
    note: "`SqliteStore.put` now raises for a value that is not a mapping, such as a string or a list. Wrap it in a dict."
    source: "https://github.com/langchain-ai/langgraph/pull/8617"
    unannounced: true
  - since: without orjson
    until: langgraph-checkpoint-sqlite 3.2.0
    raised: ModuleNotFoundError
    impact: loud
    harm: error
    triggers: [SQLite store]
    note: "`SqliteStore` cannot be imported: before langgraph-checkpoint-sqlite 3.2.0 it needs orjson without declaring it, and newer releases of langsmith and the SDK no longer install it. Add orjson to your dependencies, or move to langgraph-checkpoint-sqlite 3.2.0."
    source: "https://github.com/langchain-ai/langgraph/pull/10101"

expired_item:
  - observed: {before: [expired, fresh], swept: 1, after: [fresh]}
    note: "It is returned until `sweep_ttl` runs."
  - since: python 3.12
    observed: {before: [expired, fresh], swept: 1, after: [fresh]}
    warnings: [DeprecationWarning]
    impact: deprecation
    harm: cosmetic
    triggers: [SQLite store]
    note: "An item with a `ttl` makes `SqliteStore` give a `DeprecationWarning`, from the datetime adapter of `sqlite3`. Filter it if you treat warnings as errors."
  - since: without orjson
    until: langgraph-checkpoint-sqlite 3.2.0
    raised: ModuleNotFoundError
    impact: loud
    harm: error
    triggers: [SQLite store]
    note: "`SqliteStore` cannot be imported: before langgraph-checkpoint-sqlite 3.2.0 it needs orjson without declaring it, and newer releases of langsmith and the SDK no longer install it. Add orjson to your dependencies, or move to langgraph-checkpoint-sqlite 3.2.0."
    source: "https://github.com/langchain-ai/langgraph/pull/10101"

async_store:
  - observed: {replaced: [{$tuple: [docs]}, k, {pair: [1, 2]}], deleted: null}
    note: Yes.
  - since: without orjson
    until: langgraph-checkpoint-sqlite 3.2.0
    raised: ModuleNotFoundError
    impact: loud
    harm: error
    triggers: [SQLite store]
    note: "`SqliteStore` cannot be imported: before langgraph-checkpoint-sqlite 3.2.0 it needs orjson without declaring it, and newer releases of langsmith and the SDK no longer install it. Add orjson to your dependencies, or move to langgraph-checkpoint-sqlite 3.2.0."
    source: "https://github.com/langchain-ai/langgraph/pull/10101"

dotted_label_in_get:
  - observed: {$tuple: [a.b]}
    note: Yes.
  - since: langgraph-checkpoint 4.3.0
    observed: {$raised: InvalidNamespaceError}
    impact: loud
    harm: error
    triggers: [store and a special case]
    note: "A store's `get`, `search`, `delete` and `list_namespaces` now raise `InvalidNamespaceError` for a namespace label that has a dot, is empty or is not a string. Encode labels such as email addresses."
    source: "https://github.com/langchain-ai/langgraph/pull/9217"
  - since: without orjson
    until: langgraph-checkpoint-sqlite 3.2.0
    raised: ModuleNotFoundError
    impact: loud
    harm: error
    triggers: [SQLite store]
    note: "`SqliteStore` cannot be imported: before langgraph-checkpoint-sqlite 3.2.0 it needs orjson without declaring it, and newer releases of langsmith and the SDK no longer install it. Add orjson to your dependencies, or move to langgraph-checkpoint-sqlite 3.2.0."
    source: "https://github.com/langchain-ai/langgraph/pull/10101"

dotted_label_in_a_batch:
  - observed: {$tuple: [a.b]}
    note: Yes.
  - since: langgraph-checkpoint-sqlite 3.1.2
    observed: {$raised: InvalidNamespaceError}
    impact: loud
    harm: error
    triggers: [SQLite store]
    note: "A `SqliteStore` batch now raises `InvalidNamespaceError` for a namespace label that is empty, is not a string or has a dot; before, one with a dot reached another namespace. Encode labels such as email addresses."
    source: "https://github.com/langchain-ai/langgraph/pull/9217"
  - since: without orjson
    until: langgraph-checkpoint-sqlite 3.2.0
    raised: ModuleNotFoundError
    impact: loud
    harm: error
    triggers: [SQLite store]
    note: "`SqliteStore` cannot be imported: before langgraph-checkpoint-sqlite 3.2.0 it needs orjson without declaring it, and newer releases of langsmith and the SDK no longer install it. Add orjson to your dependencies, or move to langgraph-checkpoint-sqlite 3.2.0."
    source: "https://github.com/langchain-ai/langgraph/pull/10101"
