separate_edges:
  - observed: [long1, short, long2, meet, meet]
    note: "No, it runs once for each."

list_of_sources:
  - observed: [long1, short, long2, meet]
    note: Yes.

source_never_runs:
  - observed: [long1, short, long2]
    note: "It never runs, and there is no error."

half_join_across_runs:
  - observed: [[a], [a, b, meet], [a, b, meet, a]]
    note: Yes.

deferred:
  - observed: [long1, short, long2, meet, after]
    note: "Once, when nothing else is left to run."

deferred_join:
  - observed: [long1, short, long2, long3, meet]
    note: Yes.

two_deferred_nodes:
  - observed: [long1, short, long2, meet, report, report]
    note: "No, so it can run twice."

send_to_deferred:
  - observed: [long1, short, meet, long2]
    note: No.

deferred_across_a_pause:
  - observed:
      next: [{$tuple: [long2]}, {$tuple: [meet, joined]}, {$tuple: []}]
      log: [long1, short, long2, joined, meet]
    note: "Yes, and `next` names them once the rest has run."

deferred_after_update_state:
  - observed: {log: [long1, short, edited, meet]}
    note: Yes.
