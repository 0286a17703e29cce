glob:
  - unsupported: "langchain.agents.middleware:FilesystemFileSearchMiddleware"
  - since: langchain 1.0.6
    observed: ["/a.py\n/src/b.py", No files found]
    impact: new
    note: "`FilesystemFileSearchMiddleware`, which gives the model `glob_search` and `grep_search` tools for a folder, can be imported from `langchain.agents.middleware`."
  - since: langchain 1.3.2
    observed: ["/src/b.py\n/a.py", No files found]
    impact: silent
    harm: wrong result
    triggers: [FilesystemFileSearchMiddleware]
    note: "`glob_search` lists the newest file first. Check prompts and tests that rely on the order."
    source: "https://github.com/langchain-ai/langchain/pull/37462"

grep:
  - unsupported: "langchain.agents.middleware:FilesystemFileSearchMiddleware"
  - since: langchain 1.0.6
    observed:
      - "/a.py\n/src/b.py"
      - "/a.py:2:needle\n/src/b.py:2:needle"
      - "/a.py:1\n/src/b.py:1"
      - "Invalid regex pattern: missing ), unterminated subpattern at position 0"
    impact: new
    note: "`FilesystemFileSearchMiddleware`, which gives the model `glob_search` and `grep_search` tools for a folder, can be imported from `langchain.agents.middleware`."

outside_the_root:
  - unsupported: "langchain.agents.middleware:FilesystemFileSearchMiddleware"
  - since: langchain 1.0.6
    observed: ["/../outside.txt", No files found, "/link.txt"]
    impact: new
    note: "`FilesystemFileSearchMiddleware`, which gives the model `glob_search` and `grep_search` tools for a folder, can be imported from `langchain.agents.middleware`."
  - since: langchain 1.3.9
    observed: [No files found, No files found, No matches found]
    impact: fix
    harm: leak
    triggers: [FilesystemFileSearchMiddleware]
    note: "File search stays inside its root; before, `..` and links led out of it. Widen the root if you relied on that."
