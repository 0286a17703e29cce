ranking:
  - observed:
      cosine: [[same, 1.0], [mixed, 0.71], [other, 0.0]]
      filter: [[other, 0.0]]
      page: [[mixed, 0.71]]
      l2: [[same, -0.0], [other, -1.41], [mixed, -2.24]]
      inner_product: [[mixed, 2.0], [same, 1.0], [other, 0.0]]

what_is_embedded:
  - observed:
      found: [[fields, 1.0], [own field, 0.0]]
      calls: [{documents: [milk, tea, tea milk]}, {documents: [milk]}, {documents: [tea]}]

replaced_item:
  - observed: [[removed, 1.0], [replaced, 0.0]]

namespace:
  - observed: ["1", "12"]
  - since: langgraph-checkpoint-postgres 3.1.1
    observed: ["1"]
    impact: silent
    harm: wrong result
    triggers: [Postgres store]
    note: "`PostgresStore` matches a namespace by whole labels in `search` and `list_namespaces`: `(\"user\", \"1\")` no longer finds `(\"user\", \"12\")`, and `_` and `%` are no wildcards. In `list_namespaces`, `*` now stands for exactly one label. Name whole labels where you relied on a part of one."

index_statement:
  - observed:
      sync:
        default: ["hnsw (embedding vector_cosine_ops);"]
        hnsw: ["hnsw (embedding halfvec_cosine_ops) WITH (m=8);"]
        ivfflat: ["ivfflat (embedding vector_cosine_ops) WITH (nlist=10);"]
        flat: []
        unknown option: ["hnsw (embedding vector_cosine_ops) WITH (ef_search=10);"]
      async:
        default: ["hnsw (embedding vector_cosine_ops);"]
        hnsw: ["hnsw (embedding halfvec_cosine_ops) WITH (m=8);"]
        ivfflat: ["ivfflat (embedding vector_cosine_ops) WITH (nlist=10);"]
        flat: ["flat (embedding vector_cosine_ops);"]
        unknown option: ["hnsw (embedding vector_cosine_ops) WITH (ef_search=10);"]
  - since: langgraph-checkpoint-postgres 3.0.2
    observed:
      sync:
        default: ["hnsw (embedding vector_cosine_ops);"]
        hnsw: ["hnsw (embedding halfvec_cosine_ops) WITH (m=8);"]
        ivfflat: ["ivfflat (embedding vector_cosine_ops) WITH (lists=10);"]
        flat: []
        unknown option: ["hnsw (embedding vector_cosine_ops);"]
      async:
        default: ["hnsw (embedding vector_cosine_ops);"]
        hnsw: ["hnsw (embedding halfvec_cosine_ops) WITH (m=8);"]
        ivfflat: ["ivfflat (embedding vector_cosine_ops) WITH (lists=10);"]
        flat: {$raised: ValueError}
        unknown option: ["hnsw (embedding vector_cosine_ops);"]
    impact: fix
    harm: error
    triggers: [Postgres store and ann_index_config=, Postgres store and a special case]
    note: "`setup()` of an indexed `PostgresStore` sends `nlist` to pgvector as `lists`, and leaves out an option in `ann_index_config` that it does not know, where it passed both on as given. It raises `ValueError` for a `vector_type` other than `vector` or `halfvec`, and the async store also for the kind `flat`. Check the spelling of your options, since a wrong one is now ignored."
