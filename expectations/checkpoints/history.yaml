one_per_superstep:
  - observed:
      - {step: -1, log: [], next: [__start__]}
      - {step: 0, log: [], next: [a, b]}
      - {step: 1, log: [a, b], next: [c]}
      - {step: 2, log: [a, b, c], next: []}
    note: "One for the input, and one after each step. Parallel nodes share a step."

per_thread:
  - observed:
      same_thread: {log: [a, a]}
      other: {log: [a]}
      history: ["-1 input", "0 loop", "1 loop", "2 input", "3 loop", "4 loop"]
    note: "Yes, and its step numbers continue from the first run's."

links:
  - observed:
      - {config: {configurable: {thread_id: t, checkpoint_ns: "", checkpoint_id: "<id1>"}}, parent: null}
      - config: {configurable: {thread_id: t, checkpoint_ns: "", checkpoint_id: "<id2>"}}
        parent: {configurable: {thread_id: t, checkpoint_ns: "", checkpoint_id: "<id1>"}}
    note: "By thread id, namespace and checkpoint id. The first has no parent."

task_results:
  - observed: {__start__: {log: []}, once: {log: [once]}, twice: {log: [2]}, never: {}}
    note: "Its write, only the last of two writes, or an empty dict."
  - since: langgraph 0.6.9
    observed:
      __start__: {log: []}
      once: {log: [once]}
      twice: {log: {$dict: [[$writes, [[1], [2]]]]}}
      never: {}
    cause: update-is-saved-as-a-task-result
    impact: silent
    harm: wrong result
    triggers: [get_state and checkpointer and .tasks, get_state and checkpointer and a special case]
    note: "In the history, a task that wrote a key twice now shows `{\"$writes\": [...]}`, and an `update_state` shows as the result of its `as_node`. Check code that reads `task.result`."
    source: "https://github.com/langchain-ai/langgraph/commit/0584eaa5c476"

filter_before_and_limit:
  - observed: {filter: [-1], before: [1, 0, -1], limit: [2, 1], config_with_id: [2]}
    note: "Each narrows the list, which is newest first. A checkpoint id in the config gives only that checkpoint."

unknown_thread:
  - observed:
      state:
        $StateSnapshot:
          values: {}
          next: {$tuple: []}
          config: {configurable: {thread_id: t}}
          metadata: null
          created_at: null
          parent_config: null
          tasks: {$tuple: []}
          interrupts: {$tuple: []}
      history: []
    note: "An empty snapshot and an empty list, with no error."

missing_saver_or_thread:
  - observed:
      no_saver:
        invoke: {log: [a]}
        get_state: {$raised: ValueError}
        history: {$raised: ValueError}
        update_state: {$raised: ValueError}
      no_thread_id:
        invoke: {$raised: ValueError}
        get_state: {$raised: KeyError}
        history: {$raised: KeyError}
        update_state: {$raised: KeyError}
      true_at_the_top:
        invoke: {$raised: RuntimeError}
        get_state: {$raised: KeyError}
        history: {$raised: AttributeError}
        update_state: {$raised: AttributeError}
    note: "`ValueError` with no saver, and mostly `KeyError` with no thread id. `checkpointer=True` gives assorted errors."
  - since: langgraph 1.2.13
    observed:
      no_saver:
        invoke: {log: [a]}
        get_state: {$raised: ValueError}
        history: {$raised: ValueError}
        update_state: {$raised: ValueError}
      no_thread_id:
        invoke: {$raised: ValueError}
        get_state: {$raised: KeyError}
        history: {$raised: KeyError}
        update_state: {$raised: KeyError}
      true_at_the_top:
        invoke: {$raised: RuntimeError}
        get_state: {$raised: RuntimeError}
        history: {$raised: RuntimeError}
        update_state: {$raised: RuntimeError}
    impact: loud
    harm: error
    triggers:
      - checkpointer=True and get_state and a special case
      - checkpointer=True and update_state and a special case
    note: "State methods such as `get_state` now raise `RuntimeError` on a root graph with `checkpointer=True`, instead of `KeyError` or `AttributeError`. Compile it with a real saver."
    unannounced: true

thread_id_that_is_no_string:
  - observed:
      as_text: {log: [a, edit], next: []}
      as_number: {log: [a, edit], next: []}
      history: ["-1 input", "0 loop", "1 loop", "2 update"]
    note: Yes.

thread_id_bound_to_the_graph:
  - observed: {run: {$raised: KeyError}, state: {log: null, next: []}}
    note: "No, the run raises `KeyError`."
  - since: langgraph 1.2.3
    observed: {run: {log: [a]}, state: {log: [a], next: []}}
    cause: configs-are-merged
    impact: silent
    harm: wrong result
    triggers:
      - ".with_config"
      - ".with_config and a special case"
      - create_agent and a special case
      - nested run and a special case
      - enclosing runnable and a special case
      - caller and a special case
    note: "Configs from `with_config`, from a parent and from the call are now merged; before, the last replaced the others. Check callbacks, tags, metadata and `configurable` keys that used to be dropped."
    source: "https://github.com/langchain-ai/langgraph/commit/64bd4d1f13f1"

namespace_at_the_top:
  - observed: [["", 3]]
    note: "Still in the empty namespace."

metadata_of_a_run:
  - observed: {source: loop, step: 1, parents: {}, team: red, nul: ab, user: ann, api_key: secret}
    note: "Its metadata and plain `configurable` values, even an `api_key`."

metadata_of_an_update:
  - observed: {source: update, step: 2, parents: {}, reason: typo, editor: bob}
    note: "The update's."

stored_checkpoint:
  - observed:
      v: 4
      ts: "<time>"
      id: "<id1>"
      channel_versions:
        __start__: "<version2>"
        log: "<version3>"
        "branch:to:a": "<version3>"
        "branch:to:b": "<version3>"
      versions_seen:
        __input__: {}
        __start__: {__start__: "<version1>"}
        a: {"branch:to:a": "<version2>"}
      channel_values: {log: [a], "branch:to:b": null}
    note: "A format number, an id, a time, the channels' values and versions, and the versions that each node has seen."
  - since: langgraph 0.6.4
    observed:
      v: 4
      ts: "<time>"
      id: "<id1>"
      channel_versions:
        __start__: "<version2>"
        log: "<version3>"
        "branch:to:a": "<version3>"
        "branch:to:b": "<version3>"
      versions_seen:
        __input__: {}
        __start__: {__start__: "<version1>"}
        a: {"branch:to:a": "<version2>"}
      updated_channels: ["branch:to:b", log]
      channel_values: {log: [a], "branch:to:b": null}
    impact: silent
    harm: lost data
    triggers: [checkpointer and def put_writes, checkpointer and a special case]
    note: "Checkpoints now carry `updated_channels`, and a resume relies on it. A saver that ignores `checkpoint_ns` now loses the resume value for a subgraph's interrupt, so check yours with `lgprobe saver`."
    source: "https://github.com/langchain-ai/langgraph/commit/c6ae8d25b9b0"

bound_metadata_under_astream_events:
  - observed: null
    note: No.
  - since: langchain-core 1.3.0
    observed: red
    cause: configurable-stays-out-of-metadata
    impact: silent
    harm: leak
    triggers: [".with_config and event stream and checkpointer"]
    note: "Metadata from `with_config` is stored with the checkpoints of an `astream_events` run. Keep secrets out of it."
