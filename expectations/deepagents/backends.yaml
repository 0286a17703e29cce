missing_folder:
  - observed: false
  - since: deepagents 0.6.8
    observed: true
    impact: silent
    harm: wrong result
    triggers: [FilesystemBackend, LocalShellBackend]
    note: "`ls` on disk gives an error for a path that does not exist or is a file, where it gave an empty list. Check code that reads `entries`, which is then `None`."
    source: "https://github.com/langchain-ai/deepagents/pull/3574"

line_endings_on_disk:
  - observed: "rum\nmilk\n"
  - since: deepagents 0.7.58
    observed: "rum\r\nmilk\r\n"
    not_run:
      - deepagents 0.7.33
      - deepagents 0.7.34
      - deepagents 0.7.35
      - deepagents 0.7.36
      - deepagents 0.7.37
      - deepagents 0.7.38
      - deepagents 0.7.39
      - deepagents 0.7.40
      - deepagents 0.7.41
      - deepagents 0.7.42
      - deepagents 0.7.43
      - deepagents 0.7.44
      - deepagents 0.7.45
      - deepagents 0.7.46
      - deepagents 0.7.47
      - deepagents 0.7.48
      - deepagents 0.7.49
      - deepagents 0.7.50
      - deepagents 0.7.51
      - deepagents 0.7.52
      - deepagents 0.7.53
      - deepagents 0.7.54
      - deepagents 0.7.55
      - deepagents 0.7.56
      - deepagents 0.7.57
    cause: deepagents-edits-keep-crlf
    impact: fix
    harm: wrong result
    triggers: [FilesystemBackend, LocalShellBackend]
    note: "An edit on disk keeps a file's CRLF line endings, where it rewrote them all as LF. Nothing to do."

hidden_files_on_disk:
  - observed:
      "*.txt": ["/.b.txt", "/.config/c.txt", "/a.txt", "/docs/d.txt"]
      "**/*.txt": ["/.b.txt", "/.config/c.txt", "/a.txt", "/docs/d.txt"]
      "/*.txt": ["/.b.txt", "/.config/c.txt", "/a.txt", "/docs/d.txt"]
  - since: deepagents 0.7.7
    observed:
      "*.txt": ["/.config/c.txt", "/a.txt", "/docs/d.txt"]
      "**/*.txt": ["/a.txt", "/docs/d.txt"]
      "/*.txt": ["/a.txt"]
    cause: deepagents-one-glob-syntax
    impact: silent
    harm: wrong result
    triggers: [FilesystemBackend, LocalShellBackend]
    note: "`glob` on disk leaves out hidden files, `**` skips hidden folders, and a pattern that starts with `/` matches only at the top. Name the dot in patterns that must find such files."
    source: "https://github.com/langchain-ai/deepagents/pull/5026"

link_on_disk:
  - observed: ["/a.txt", "/a.txt"]
  - since: deepagents 0.7.58
    observed: ["/a.txt", "/link.txt"]
    not_run:
      - deepagents 0.7.33
      - deepagents 0.7.34
      - deepagents 0.7.35
      - deepagents 0.7.36
      - deepagents 0.7.37
      - deepagents 0.7.38
      - deepagents 0.7.39
      - deepagents 0.7.40
      - deepagents 0.7.41
      - deepagents 0.7.42
      - deepagents 0.7.43
      - deepagents 0.7.44
      - deepagents 0.7.45
      - deepagents 0.7.46
      - deepagents 0.7.47
      - deepagents 0.7.48
      - deepagents 0.7.49
      - deepagents 0.7.50
      - deepagents 0.7.51
      - deepagents 0.7.52
      - deepagents 0.7.53
      - deepagents 0.7.54
      - deepagents 0.7.55
      - deepagents 0.7.56
      - deepagents 0.7.57
    impact: fix
    harm: wrong result
    triggers: [FilesystemBackend and a special case, LocalShellBackend and a special case]
    note: "In virtual mode, `ls` and `glob` on disk list a link under its own name, where they gave its target's name. Nothing to do."

size_in_a_store:
  - observed: 3
  - since: deepagents 0.7.18
    observed: 4
    impact: silent
    harm: cosmetic
    triggers: [deepagents and a special case]
    note: "The `size` that `ls` and `glob` give for a file in the state or a store is in bytes, where it was in characters. Check code that compares sizes."

upload_with_a_nul:
  - observed: utf-8
  - since: deepagents 0.7.58
    observed: base64
    not_run:
      - deepagents 0.7.33
      - deepagents 0.7.34
      - deepagents 0.7.35
      - deepagents 0.7.36
      - deepagents 0.7.37
      - deepagents 0.7.38
      - deepagents 0.7.39
      - deepagents 0.7.40
      - deepagents 0.7.41
      - deepagents 0.7.42
      - deepagents 0.7.43
      - deepagents 0.7.44
      - deepagents 0.7.45
      - deepagents 0.7.46
      - deepagents 0.7.47
      - deepagents 0.7.48
      - deepagents 0.7.49
      - deepagents 0.7.50
      - deepagents 0.7.51
      - deepagents 0.7.52
      - deepagents 0.7.53
      - deepagents 0.7.54
      - deepagents 0.7.55
      - deepagents 0.7.56
      - deepagents 0.7.57
    impact: fix
    harm: wrong result
    triggers: [StoreBackend and a special case]
    note: "A file with a NUL byte that is uploaded to a store is kept as base64, where it was kept as text. Decode it if you read the store's items yourself."

upload_to_the_state:
  - observed: "b'//4='"
  - since: deepagents 0.7.20
    observed: "b'\\xff\\xfe'"
    impact: fix
    harm: lost data
    triggers: [deepagents and a special case]
    note: "A binary file that is uploaded to the state is downloaded as it was, where it came back as base64 text. Remove any decoding of your own."

store_without_a_namespace:
  - observed: {$class: StoreBackend}
  - since: deepagents 0.7.0
    observed: {$raised: TypeError}
    cause: deepagents-deprecated-forms-removed
    impact: loud
    harm: error
    triggers: [StoreBackend]
    note: "`StoreBackend` without `namespace` raises TypeError. Pass a function that gives the namespace which your files are already in: by default that was `(\"filesystem\",)`, after the assistant's id on a server."
    source: "https://github.com/langchain-ai/deepagents/pull/4541"

old_arguments:
  - observed: [{$class: StateBackend}, {$class: WriteResult}]
    warnings: [LangChainDeprecationWarning]
  - since: deepagents 0.7.0
    observed: [{$raised: TypeError}, {$raised: TypeError}]
    cause: deepagents-deprecated-forms-removed
    impact: loud
    harm: error
    triggers: [deepagents and file_format=, deepagents and files_update=, deepagents and .files_update]
    note: "`file_format` on a backend and `files_update` on a result raise TypeError. Remove them."
    source: "https://github.com/langchain-ai/deepagents/pull/4541"

glob_across_routes:
  - observed: {"/": ["/docs/a.txt", "/memories/b.txt"], "/docs": ["/docs/a.txt", "/memories/b.txt"]}
  - since: deepagents 0.7.0
    observed: {"/": ["/docs/a.txt", "/memories/b.txt"], "/docs": ["/docs/a.txt"]}
    impact: fix
    harm: wrong result
    triggers: [CompositeBackend]
    note: "`glob` in one folder of a `CompositeBackend` no longer also gives the files of every route. Search from `/` to get them."
    source: "https://github.com/langchain-ai/deepagents/pull/4531"

route_without_a_slash:
  - observed: ["/memorie/b.txt"]
  - since: deepagents 0.7.29
    observed: ["/memories/b.txt"]
    impact: fix
    harm: wrong result
    triggers: [CompositeBackend and a special case]
    note: "Under a `CompositeBackend` route with no closing slash, `ls`, `glob` and `grep` give the right paths, where the route's last letter was cut off. Nothing to do."

path_given_to_own_glob:
  - observed: ["/"]
  - since: deepagents 0.6.8
    observed: [null]
    cause: deepagents-glob-path-is-optional
    impact: silent
    harm: error
    triggers: [deepagents and def glob]
    note: "A backend's `glob` gets `path=None` when the model gives no path, where it got `/`. Handle None in a backend of your own."
    source: "https://github.com/langchain-ai/deepagents/pull/3666"

own_backend_with_old_methods:
  - observed: {ls: success, read: success}
    warnings: [LangChainDeprecationWarning]
  - since: deepagents 0.7.0
    observed: {ls: {$raised: NotImplementedError}, read: {$raised: AttributeError}}
    cause: deepagents-deprecated-forms-removed
    impact: loud
    harm: error
    triggers: [deepagents and def ls_info, deepagents and def read]
    note: "A backend that has `ls_info` in place of `ls`, or whose `read` returns text, makes the run raise. Implement `ls`, `glob` and `grep`, and return the result classes."
    source: "https://github.com/langchain-ai/deepagents/pull/4541"

shell_result:
  - observed:
      status: success
      text: "tea\n\nExit code: 3\n[Command failed with exit code 3]"
      artifact: null
  - since: deepagents 0.7.4
    observed:
      status: success
      text: "tea\n\nExit code: 3\n[Command failed with exit code 3]"
      artifact: {exit_code: 3}
    impact: silent
    harm: cosmetic
    triggers: [LocalShellBackend, BaseSandbox, deepagents and def execute]
    note: "The result of `execute` has an `artifact` with the exit code. Allow for it if you compare messages."
    source: "https://github.com/langchain-ai/deepagents/pull/5300"
  - since: deepagents 0.7.31
    observed:
      status: success
      text: "tea\n\nExit code: 3\n[Command failed with exit code 3]"
      artifact: {truncated: false, exit_code: 3}
    impact: silent
    harm: cosmetic
    triggers: [LocalShellBackend, BaseSandbox, deepagents and def execute]
    note: "The `artifact` of an `execute` result also has `truncated`, and `output_file` when a sandbox saved long output. Allow for the keys if you compare messages."

routes_in_the_prompt:
  - observed: false
  - since: deepagents 0.6.11
    observed: true
    impact: silent
    harm: leak
    triggers: [CompositeBackend]
    note: "When the default of a `CompositeBackend` is a `LocalShellBackend`, the system prompt names the folder on the machine behind each route that is on disk. Check that the provider may see those paths."
    source: "https://github.com/langchain-ai/deepagents/pull/3762"

unreadable_paths:
  - observed: {"/none": file_not_found, "/docs": is_directory, "/loop": invalid_path}
