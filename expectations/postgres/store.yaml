put_get_delete:
  - observed: {replaced: [{$tuple: [docs]}, k, {pair: [1, 2]}], deleted: null}
    note: "The new value as JSON, in which a tuple is a list, and `None` once it is deleted."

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
      none: []
      list: [a]
      nested: {$raised: ValueError}
      dotted_key: []
    note: "Equal values and the comparison operators. `$in` and a nested dict raise `ValueError`, and a dotted key is no path."

numbers_in_a_filter:
  - observed: {above_nine: [], large: [wanted]}
    note: "`$gt` compares numbers as text, so 10 is not above 9. Equality is exact."

search_prefix:
  - observed:
      user/1: [user/1, user/1/notes, user/12]
      a_b: [a_b, axb]
      "user/*": []
      us: [user/1, user/1/notes, user/12]
    note: "Every namespace whose text starts with it, so `user/1` also finds `user/12`, and `_` matches any character."
  - since: langgraph-checkpoint-postgres 3.1.1
    observed: {user/1: [user/1, user/1/notes], a_b: [a_b], "user/*": [], us: []}
    impact: silent
    harm: wrong result
    triggers: [Postgres store]
    note: "`PostgresStore` matches a namespace by whole labels in `search` and `list_namespaces`: `(\"user\", \"1\")` no longer finds `(\"user\", \"12\")`, and `_` and `%` are no wildcards. In `list_namespaces`, `*` now stands for exactly one label. Name whole labels where you relied on a part of one."
    source: "https://github.com/langchain-ai/langgraph/pull/8478"

search_order:
  - observed: {all: [b, c, a], page: [c]}
    note: "The most recently written first."

list_namespaces:
  - observed:
      all: [a/x/z, a/y, ab/xy, b/x]
      prefix: [a/x/z, a/y, ab/xy]
      suffix: [a/y, ab/xy]
      wildcard_prefix: [a/x/z, ab/xy, b/x]
      wildcard_suffix: [a/x/z]
      both: [a/x/z]
      max_depth: [a, ab, b]
      page: 2
    note: "A prefix or a suffix matches as text, so also a part of a label."
  - since: langgraph-checkpoint-postgres 3.1.1
    observed:
      all: [a/x/z, a/y, ab/xy, b/x]
      prefix: [a/x/z, a/y]
      suffix: [a/y]
      wildcard_prefix: [a/x/z, b/x]
      wildcard_suffix: [a/x/z]
      both: [a/x/z]
      max_depth: [a, ab, b]
      page: 2
    impact: silent
    harm: wrong result
    triggers: [Postgres store]
    note: "`PostgresStore` matches a namespace by whole labels in `search` and `list_namespaces`: `(\"user\", \"1\")` no longer finds `(\"user\", \"12\")`, and `_` and `%` are no wildcards. In `list_namespaces`, `*` now stands for exactly one label. Name whole labels where you relied on a part of one."
    source: "https://github.com/langchain-ai/langgraph/pull/8478"

dotted_label_in_a_batch:
  - observed: {$tuple: [a.b]}
    note: "Yes. Both are stored as the same text."
  - since: langgraph-checkpoint-postgres 3.1.3
    observed: {$raised: InvalidNamespaceError}
    impact: loud
    harm: error
    triggers: [Postgres store]
    note: "`PostgresStore.batch` raises `InvalidNamespaceError` for a label that is empty, is not a string or has a dot; before, one with a dot reached the items of another namespace. Encode labels such as email addresses."
    source: "https://github.com/langchain-ai/langgraph/pull/9217"

value_that_is_no_dict:
  - observed:
      text: {$raised: JSONDecodeError}
      list: {$raised: JSONDecodeError}
      mapping: {$raised: TypeError}
    note: "Text and a list are stored, and cannot be read back. Another kind of mapping raises `TypeError`."
  - since: langgraph-checkpoint-postgres 3.1.3
    observed: {text: {$raised: ValueError}, list: {$raised: TypeError}, mapping: {a: 1}}
    impact: loud
    harm: error
    triggers: [Postgres store]
    note: "`PostgresStore.put` takes any mapping, and raises for text or a list, which it used to store and then fail to read. Wrap such a value in a dict."
    source: "https://github.com/langchain-ai/langgraph/pull/8617"
    unannounced: true

nul_character:
  - observed: {$raised: UntranslatableCharacter}
    note: "No. Postgres refuses it in JSON."

expired_item:
  - observed: {before: [expired, fresh], swept: 1, after: [fresh]}
    note: "It is returned until `sweep_ttl` deletes it."

omit_expired:
  - unsupported: "langgraph.store.postgres:PostgresStore._omit_expired"
  - since: langgraph-checkpoint-postgres 3.1.1
    observed: {get: null, search: [fresh]}
    impact: new
    note: "With `omit_expired` in its TTL config, `PostgresStore` hides an expired item before the sweep. Set it if expired items must not be read."
    source: "https://github.com/langchain-ai/langgraph/pull/8354"

refresh_on_read:
  - observed: [get, search]
    note: "`get` and `search`, unless `refresh_ttl=False`."
