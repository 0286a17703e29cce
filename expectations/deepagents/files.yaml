stored_form:
  - observed: {content: "one\ntwo", encoding: utf-8, created_at: "<time>", modified_at: "<time>"}

write_over_a_file:
  - observed: {status: error, content: "tea\nmilk\ntea"}
  - since: deepagents 0.7.0
    observed: {status: success, content: new}
    impact: silent
    harm: lost data
    triggers: [deepagents]
    note: "`write_file` replaces a file that exists, where it gave an error. Protect files with `permissions` or `interrupt_on`."
    source: "https://github.com/langchain-ai/deepagents/pull/4109"

read:
  - observed: [[success, "     2\tmilk"]]
  - since: deepagents 0.7.0
    observed:
      - [success, "2  milk\n\n[Read 1 line (lines 2-2 of 3 total). 1 line remaining from offset 2.]"]
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "`read_file` puts two spaces after each line number in place of padding and a tab, and ends a partial read with the range and the next offset. Change prompts and code that parse its output."
    source: "https://github.com/langchain-ai/deepagents/pull/4561"
  - since: deepagents 0.7.14
    observed: [[success, "@@ lines 2-2 of 3 | next offset 2 @@\nmilk"]]
    cause: deepagents-read-has-a-header
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "`read_file` gives a header with the range of lines, and no longer numbers each line. Change prompts and code that rely on the numbers."
    source: "https://github.com/langchain-ai/deepagents/pull/5648"

read_missing:
  - observed: [[error, "Error: File '/none.txt' not found"]]

ambiguous_edit:
  - observed: {status: error, content: "tea\nmilk\ntea"}

search:
  - observed: ["['/a.txt']", "['/a.txt']", "/a.txt:\n  2: milk"]

on_disk:
  - observed: false
    warnings: [LangChainDeprecationWarning]
  - since: deepagents 0.7.0
    observed: true
    cause: deepagents-deprecated-forms-removed
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "`FilesystemBackend` and `LocalShellBackend` have `virtual_mode=True` by default, so an absolute path is taken to be under `root_dir`. Pass `virtual_mode=False` if the agent must use the machine's own paths."
    source: "https://github.com/langchain-ai/deepagents/pull/4541"

in_the_store:
  - observed: {"/b.txt": tea}

backend_factory:
  - observed: success
    warnings: [LangChainDeprecationWarning]
  - since: deepagents 0.7.0
    observed: {$raised: TypeError}
    cause: deepagents-deprecated-forms-removed
    impact: loud
    harm: error
    triggers: [deepagents]
    note: "A function as `backend` raises TypeError. Pass an instance, such as `StateBackend()`."
    source: "https://github.com/langchain-ai/deepagents/pull/4541"

denied_write:
  - observed: {status: error, files: ["/a.txt"]}

large_result:
  - observed: {files: ["/a.txt", "/large_tool_results/c1"], shortened: true}
