ranking:
  - observed:
      all: ["cat: 1.00", "cat dog: 0.71", "dog: 0.00", "unindexed: no score"]
      second: ["cat dog: 0.71"]
      filtered: ["cat dog: 0.71"]
      past_the_end: ["unindexed: no score"]
    note: "The most similar first, and then items that were not indexed, with no score."

embedded_text:
  - observed:
      default: ["{\"parts\": [\"a\", \"b\"], \"title\": \"caf\\u00e9\"}"]
      fields: ["café", a, b]
      chosen_in_put: [a]
      not_indexed: []
    note: "The whole value as JSON with escapes, or else the chosen fields."
  - since: langgraph-checkpoint 2.1.2
    observed:
      default: ["{\"parts\": [\"a\", \"b\"], \"title\": \"café\"}"]
      fields: ["café", a, b]
      chosen_in_put: [a]
      not_indexed: []
    impact: silent
    harm: wrong result
    triggers: [store]
    note: "The store now embeds non-ASCII text as it is, instead of as JSON escapes. Index such items again."
    source: "https://github.com/langchain-ai/langgraph/commit/682f39e0d386"

best_field_counts:
  - observed: ["two_parts: 1.00", "no_animal: 0.00"]
    note: By its best one.

same_text_twice:
  - observed: {$raised: ValueError}
    note: "No, that raises `ValueError`."

replaced_item:
  - observed: ["deleted_first: no score", "field_dropped: 1.00", "index_false: 1.00", "new_text: 0.00"]
    note: "Yes, unless the new value is indexed under the same field, or the item was deleted first."

async_embedding:
  - observed: {sync: {$raised: ValueError}, async: ["k: 1.00"]}
    note: "Only with the async ones."

embedding_argument:
  - observed: {none: {$raised: ValueError}, model_is_kept: true}
    note: "It raises for `None`, and returns the instance as it is."
  - since: python 3.14
    observed: {none: {$raised: ValueError}, model_is_kept: true}
    warnings: [DeprecationWarning]
    impact: deprecation
    harm: cosmetic
    triggers: [store]
    note: "A store whose `embed` is a function gives a `DeprecationWarning`, because it calls `asyncio.iscoroutinefunction`. Filter it if you treat warnings as errors, or pass an `Embeddings` instance."

paths:
  - observed:
      a.b: [x]
      a.none: []
      a.list: ["[1]"]
      "a.*": [x, "1", "[1]"]
      "a[0]": []
      "rows[*].t": [p, q]
      "rows.*.t": [p, q]
      "rows[-1].t": [q]
      "rows[2].t": []
      "rows[x]": []
      "a{b,n,list,missing}": [x, "1", "[1]"]
      "{a.b}": [x]
      "rows{t}": []
      missing.b: []
    note: "Dotted keys, indexes, `*` and `{a,b}` select texts. A missing path selects none."

path_in_a_mapping:
  - observed: []
    note: No.
  - since: langgraph-checkpoint 4.3.0
    observed: [cat]
    impact: fix
    harm: wrong result
    triggers: [store and a special case]
    note: "The store's index now finds fields in a value that is a mapping but not a dict; before, it found no text there. Put such items again to index them."
    source: "https://github.com/langchain-ai/langgraph/pull/8617"
