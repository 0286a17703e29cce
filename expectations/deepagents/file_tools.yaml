lines_read_by_default:
  - observed: 100
  - since: deepagents 0.7.58
    observed: 1000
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
    impact: silent
    harm: cost
    triggers: [deepagents]
    note: "`read_file` gives 1,000 lines by default, where it gave 100. Expect larger prompts, or tell the model to pass `limit`."

long_line:
  - observed: 5000
  - since: deepagents 0.6.5
    observed: 12000
    cause: deepagents-limit-counts-source-lines
    impact: fix
    harm: wrong result
    triggers: [deepagents and a special case]
    note: "The `limit` of `read_file` counts lines of the file. Before, each 5,000 characters of a long line counted as one, so the end of a page was cut and paging skipped it. Nothing to do."
    source: "https://github.com/langchain-ai/deepagents/pull/3641"

odd_ranges:
  - observed: {no lines: [success, []], negative: [success, [milk]], past the end: [error, []]}
  - since: deepagents 0.7.0
    raised: ValueError
    cause: deepagents-odd-ranges-raise
    impact: loud
    harm: error
    triggers: [deepagents and a special case]
    note: "`read_file` with a limit of 0 or a negative offset can end the run with ValueError. Move to 0.7.1."
  - since: deepagents 0.7.1
    observed: {no lines: [success, []], negative: [success, [tea, milk]], past the end: [error, []]}
    ends: deepagents-odd-ranges-raise
    impact: fix
    harm: wrong result
    triggers: [deepagents and a special case]
    note: "`read_file` takes a limit of 0, and with a negative offset reads from the start, where before 0.7 it read from the end. Nothing to do."
    source: "https://github.com/langchain-ai/deepagents/pull/5184"

blank_range:
  - observed: true
  - since: deepagents 0.7.14
    observed: false
    impact: fix
    harm: wrong result
    triggers: [deepagents and a special case]
    note: "`read_file` no longer says that a file is empty when only the lines asked for are blank. Nothing to do."
    source: "https://github.com/langchain-ai/deepagents/pull/5050"

binary_files:
  - observed: {"/a.png": [image], "/a.pdf": [file], "/a.bin": [text]}
  - since: deepagents 0.6.7
    observed: {"/a.png": [image], "/a.pdf": [file], "/a.bin": [file]}
    impact: silent
    harm: wrong result
    triggers: [deepagents and a special case]
    note: "`read_file` gives binary data of an unknown type as a `file` block, where it gave base64 as text. Check that your provider takes such a block."
    source: "https://github.com/langchain-ai/deepagents/pull/3663"

binary_file_as_text:
  - observed: {content: AAVh, found: true}
  - since: deepagents 0.7.29
    observed: {content: dGVh, found: false}
    impact: fix
    harm: lost data
    triggers: [deepagents and a special case]
    note: "`edit_file` refuses a binary file in the state or a store, and `grep` skips it, where both worked on its base64. Nothing to do."

edit_of_nothing:
  - observed: "-t-e-a-"
  - since: deepagents 0.7.14
    observed: tea
    impact: fix
    harm: lost data
    triggers: [deepagents and a special case]
    note: "`edit_file` refuses an empty `old_string`, where `replace_all` put the new text between all characters. Nothing to do."
    source: "https://github.com/langchain-ai/deepagents/pull/5747"

edit_of_windows_lines:
  - observed: "tea\r\nmilk"
  - since: deepagents 0.7.58
    observed: "rum\r\nlime"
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
    triggers: [deepagents and a special case]
    note: "An edit of several lines matches a file in the state or a store whose lines end in CRLF, where it found no match. Nothing to do."

parallel_edits:
  - observed: {statuses: [success, success], kept: 1}
  - since: deepagents 0.7.16
    observed: {statuses: [error, success], kept: 1}
    impact: fix
    harm: lost data
    triggers: [deepagents]
    note: "When one reply has several `write_file`, `edit_file` or `delete` calls for one path, all but the first get an error. Before, two edits both reported success and one was lost. Expect the model to try those calls again."

glob_patterns:
  - observed:
      "*.txt": ["/a.txt"]
      "/*.txt": ["/a.txt"]
      "**/*.txt": ["/a.txt", "/docs/b.txt", "/docs/old/c.txt"]
      "docs/*.txt": ["/docs/b.txt"]
  - since: deepagents 0.7.7
    observed:
      "*.txt": ["/a.txt", "/docs/b.txt", "/docs/old/c.txt"]
      "/*.txt": ["/a.txt"]
      "**/*.txt": ["/a.txt", "/docs/b.txt", "/docs/old/c.txt"]
      "docs/*.txt": ["/docs/b.txt"]
    cause: deepagents-one-glob-syntax
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "A `glob` pattern with no slash, such as `*.txt`, matches at any depth in the state, a store or a sandbox, where it matched only the top folder. Use `/*.txt` for the old meaning."
    source: "https://github.com/langchain-ai/deepagents/pull/5026"

grep_in_some_files:
  - observed: {"*.txt": ["/a.txt", "/docs/b.txt", "/docs/old/c.txt"], "**/*.txt": [], "docs/*.txt": []}
  - since: deepagents 0.7.0
    observed:
      "*.txt": ["/a.txt", "/docs/b.txt", "/docs/old/c.txt"]
      "**/*.txt": ["/a.txt", "/docs/b.txt", "/docs/old/c.txt"]
      "docs/*.txt": ["/docs/b.txt"]
    impact: fix
    harm: wrong result
    triggers: [deepagents]
    note: "`grep` with a `glob` that has a slash, such as `docs/*.txt` or `**/*.txt`, finds files in the state or a store, where it found none. Nothing to do."
    source: "https://github.com/langchain-ai/deepagents/pull/3936"

many_matches:
  - observed: 1500
  - since: deepagents 0.7.0
    observed: 1000
    cause: deepagents-grep-is-capped
    impact: silent
    harm: wrong result
    triggers: [deepagents and a special case]
    note: "`grep` stops at 1,000 matches, and tells the model so. To raise the cap, pass a `FilesystemMiddleware` with your `backend` and `grep_max_count`, on 0.7.31 or later if you use `permissions`."
    source: "https://github.com/langchain-ai/deepagents/pull/4570"

nothing_found:
  - observed: {ls: "[]", glob: "[]", grep: No matches found}
  - since: deepagents 0.7.0
    observed: {ls: No files found, glob: No files found, grep: No matches found}
    impact: silent
    harm: cosmetic
    triggers: [deepagents]
    note: "`ls` and `glob` give `No files found`, where they gave `[]`. Change code that parses their results as lists."
    source: "https://github.com/langchain-ai/deepagents/pull/3709"

odd_paths:
  - observed: ["/a.txt", "/d<NUL>.txt", "/docs/b.txt"]
  - since: deepagents 0.7.58
    observed: ["/a.txt", "/docs/b.txt"]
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
    triggers: [deepagents and a special case]
    note: "A path with a NUL character is refused, where a file was stored under it. Nothing to do."

file_without_dates:
  - observed: {$raised: KeyError}
  - since: deepagents 0.6.9
    observed: {glob: error}
    impact: silent
    harm: wrong result
    triggers: [deepagents and a special case]
    note: "An exception in a backend's `glob` becomes an error result for the model, where it ended the run. One case is the KeyError for a file in the state with no `modified_at`. Watch tool results for `glob failed`, and make files with `create_file_data`."
    source: "https://github.com/langchain-ai/deepagents/pull/3866"
  - since: deepagents 0.7.12
    observed: {glob: success}
    impact: fix
    harm: wrong result
    triggers: [deepagents and a special case]
    note: "`glob` works when a file in the state or a store has no `modified_at`, where it gave an error. Nothing to do."
    source: "https://github.com/langchain-ai/deepagents/pull/4376"

file_as_a_list_of_lines:
  - observed: true
    warnings: [LangChainDeprecationWarning]
  - since: deepagents 0.7.0
    observed: true
    cause: deepagents-deprecated-forms-removed
    impact: fix
    harm: cosmetic
    triggers: [deepagents and a special case]
    note: "Reading a file that is stored as a list of lines no longer warns. Drop any filter for it."
    source: "https://github.com/langchain-ai/deepagents/pull/4541"

kinds_of_file:
  - observed:
      gif: image
      jpg: image
      webp: image
      svg: text
      mp3: text
      wav: text
      mp4: text
      mkv: text
      ppt: file
      docx: text
      xlsx: text
      csv: text
      zip: text

artifacts:
  - observed: []
