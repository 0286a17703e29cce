ids:
  - observed: {stored: [own, "<id1>"], "caller's": [own, null]}

search_options:
  - observed: {own k: [tea], "call's k": [tea, milk], threshold: [tea]}

callbacks:
  - observed: [on_retriever_start, on_retriever_end, on_retriever_start, on_retriever_error]

indexing:
  - observed:
      first: {num_added: 2, num_updated: 0, num_skipped: 1, num_deleted: 0}
      second: {num_added: 0, num_updated: 0, num_skipped: 1, num_deleted: 1}
      ids: [c53059cd80a3]
