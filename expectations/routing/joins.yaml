separate_edges:
  - observed: [long1, short, long2, meet, meet]

list_of_sources:
  - observed: [long1, short, long2, meet]

source_never_runs:
  - observed: [long1, short, long2]

half_join_across_runs:
  - observed: [[a], [a, b, meet], [a, b, meet, a]]

deferred:
  - observed: [long1, short, long2, meet, after]

deferred_join:
  - observed: [long1, short, long2, long3, meet]

two_deferred_nodes:
  - observed: [long1, short, long2, meet, report, report]

send_to_deferred:
  - observed: [long1, short, meet, long2]

deferred_across_a_pause:
  - observed:
      next: [{$tuple: [long2]}, {$tuple: [meet, joined]}, {$tuple: []}]
      log: [long1, short, long2, joined, meet]

deferred_after_update_state:
  - observed: {log: [long1, short, edited, meet]}
