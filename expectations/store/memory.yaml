put_get_delete:
  - observed: {replaced: [{$tuple: [docs]}, k, {pair: {$tuple: [1, 2]}}], deleted: null}
    note: "It replaces. After `delete`, `get` gives `None`."

value_is_copied:
  - observed: {top: changed after put, nested: [changed after put], read: changed after get}
    note: "All of them, since the store holds the same dict object."
  - since: langgraph-checkpoint 4.3.0
    observed: {top: as put, nested: [changed after put], read: changed after get}
    cause: put-copies-its-value
    impact: silent
    harm: lost data
    triggers: [memory store and a special case]
    note: "`InMemoryStore.put` copies the top level of its value, so later changes to your dict no longer reach the store. Call `put` again."
    source: "https://github.com/langchain-ai/langgraph/pull/8617"
    unannounced: true

value_that_is_no_dict:
  - observed:
      text: hello
      number: 1
      list: [1]
      pairs: [{$tuple: [a, 1]}]
      mapping: {$mappingproxy: {a: 1}}
    note: It stores it as it is.
  - since: langgraph-checkpoint 4.3.0
    observed:
      text: {$raised: ValueError}
      number: {$raised: TypeError}
      list: {$raised: TypeError}
      pairs: {a: 1}
      mapping: {a: 1}
    cause: put-copies-its-value
    impact: loud
    harm: error
    triggers: [store and a special case]
    note: "`InMemoryStore.put` now calls `dict()` on its value, so it raises for a string, a number or most lists, and turns a list of pairs into a dict. Wrap such a value in a dict."
    source: "https://github.com/langchain-ai/langgraph/pull/8617"
    unannounced: true

numeric_key:
  - observed: ["1", "1"]
    note: Yes.

created_at:
  - observed: {kept: false, zone: UTC}
    note: No.

namespaces_refused_by_put:
  - observed:
      empty: {$raised: InvalidNamespaceError}
      empty_label: {$raised: InvalidNamespaceError}
      dot: {$raised: InvalidNamespaceError}
      number: {$raised: InvalidNamespaceError}
      reserved: {$raised: InvalidNamespaceError}
      reserved_later: stored
      nul: stored
      star: stored
    note: "An empty one, a reserved first label, and a label that is empty, has a dot or is not a string."
  - since: langgraph-checkpoint 4.3.1
    observed:
      empty: {$raised: InvalidNamespaceError}
      empty_label: {$raised: InvalidNamespaceError}
      dot: {$raised: InvalidNamespaceError}
      number: {$raised: InvalidNamespaceError}
      reserved: {$raised: InvalidNamespaceError}
      reserved_later: stored
      nul: {$raised: InvalidNamespaceError}
      star: stored
    impact: loud
    harm: error
    triggers: [store and a special case]
    note: "A store's reads, writes and deletes now raise `InvalidNamespaceError` for a namespace label with a NUL character. Clean labels that come from users."
    source: "https://github.com/langchain-ai/langgraph/pull/9383"

dotted_label_in_reads:
  - observed:
      get: null
      search: []
      delete: null
      prefix: [{$tuple: [users, "ann@example.org"]}]
      suffix: [{$tuple: [users, "ann@example.org"]}]
    note: "They accept it, with no error."
  - since: langgraph-checkpoint 4.3.0
    observed:
      get: {$raised: InvalidNamespaceError}
      search: {$raised: InvalidNamespaceError}
      delete: {$raised: InvalidNamespaceError}
      prefix: {$raised: InvalidNamespaceError}
      suffix: {$raised: InvalidNamespaceError}
    impact: loud
    harm: error
    triggers: [store and a special case]
    note: "A store's `get`, `search`, `delete` and `list_namespaces` now raise `InvalidNamespaceError` for a namespace label that has a dot, is empty or is not a string. Encode labels such as email addresses."
    source: "https://github.com/langchain-ai/langgraph/pull/9217"

other_labels_in_reads:
  - observed: {number: null, none: null, empty: null, nul: null}
    note: "It gives `None`."
  - since: langgraph-checkpoint 4.3.0
    observed:
      number: {$raised: InvalidNamespaceError}
      none: {$raised: InvalidNamespaceError}
      empty: {$raised: InvalidNamespaceError}
      nul: null
    impact: loud
    harm: error
    triggers: [store and a special case]
    note: "A store's `get`, `search`, `delete` and `list_namespaces` now raise `InvalidNamespaceError` for a namespace label that has a dot, is empty or is not a string. Encode labels such as email addresses."
    source: "https://github.com/langchain-ai/langgraph/pull/9217"
  - since: langgraph-checkpoint 4.3.1
    observed:
      number: {$raised: InvalidNamespaceError}
      none: {$raised: InvalidNamespaceError}
      empty: {$raised: InvalidNamespaceError}
      nul: {$raised: InvalidNamespaceError}
    impact: loud
    harm: error
    triggers: [store and a special case]
    note: "A store's reads, writes and deletes now raise `InvalidNamespaceError` for a namespace label with a NUL character. Clean labels that come from users."
    source: "https://github.com/langchain-ai/langgraph/pull/9383"

validate_op_namespace:
  - unsupported: "langgraph.store.base:validate_op_namespace"
  - since: langgraph-checkpoint 4.3.0
    observed:
      get: {$raised: InvalidNamespaceError}
      put: {$raised: InvalidNamespaceError}
      search: {$raised: InvalidNamespaceError}
      list: {$raised: InvalidNamespaceError}
      search_everything: valid
    impact: new
    note: "`validate_op_namespace` raises `InvalidNamespaceError` for a store operation with a label that has a dot, is empty or is not a string, so that the `batch` of your own store can refuse it."
    source: "https://github.com/langchain-ai/langgraph/pull/9217"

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
      text_order: {$raised: ValueError}
      two_keys: []
      "true": [a]
      none: [c]
      list: [a]
      nested: [a]
      dotted_key: []
    note: "Equality and comparisons work, on nested dicts too. `$in` and ordering by text raise."

search_prefix:
  - observed: {user/1: [user/1, user/1/notes], a_b: [a_b], "user/*": [], us: []}
    note: "Whole labels only, with no wildcard."

pages:
  - observed:
      default: ljhfdbkige
      across_namespaces: bk
      zero: ""
      negative: ljh
      past_the_end: ""
      filtered: bc
      query_without_an_index: lj
    note: "Ten by default, grouped by namespace and not sorted by key."

no_limit:
  - observed: {empty: [], filled: {$raised: TypeError}}
    note: "It gives nothing on an empty one, and raises `TypeError` on a filled one."
  - since: langgraph-checkpoint 4.3.2
    observed: {empty: {$raised: TypeError}, filled: {$raised: TypeError}}
    impact: loud
    harm: error
    triggers: [memory store and a special case]
    note: "Without a filter or a semantic query, `InMemoryStore.search` now raises `TypeError` for `limit=None` on an empty namespace too. Pass a number."
    source: "https://github.com/langchain-ai/langgraph/pull/9633"
    unannounced: true

list_namespaces:
  - observed:
      all: [a/x/z, a/y, ab/xy, b/x]
      prefix: [a/x/z, a/y]
      suffix: [a/y]
      wildcard_prefix: [a/x/z, b/x]
      wildcard_suffix: [a/x/z]
      both: [a/x/z]
      max_depth: [a, ab, b]
      page: [a/y, ab/xy]
    note: "Sorted namespaces, matched by whole labels, with `*` for any one label."

empty_namespaces:
  - observed: [{$tuple: [emptied]}, {$tuple: [only_read]}]
    note: "Yes, both."

batch_order:
  - observed:
      results: [null, null, null, [], [{$tuple: [docs]}]]
      after: {"n": 2}
      unknown: {$raised: ValueError}
    note: "The reads do not see them, and the later write wins."

ttl:
  - observed: {"5": {$raised: NotImplementedError}, None: stored}
    note: "No, it raises `NotImplementedError`."

item:
  - observed:
      dict:
        namespace: [a]
        key: k
        value: {"n": 1}
        created_at: "2020-01-02T00:00:00"
        updated_at: "2020-01-03T00:00:00"
      equal: [true, false, false]
      same_hash: true
    note: "It compares by all its fields, and hashes without its value."
