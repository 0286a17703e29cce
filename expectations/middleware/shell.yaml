session:
  - observed:
      - "Ada [REDACTED_EMAIL]\n"
      - "1\n2\n\n... Output truncated at 2 lines (observed 3).\n\nExit code: 1"

after_approval:
  - observed: {$raised: ToolException}
  - since: langchain 1.0.7
    observed: ["hi\n"]
    impact: fix
    harm: error
    triggers: [ShellToolMiddleware]
    note: "After an approval, the shell tool runs in a new shell; before, it raised `ToolException`. Do not rely on the shell's state across an interrupt."

schema:
  - observed: [command, restart]
  - since: langchain 1.0.6
    observed: {$raised: TypeError}
    impact: loud
    harm: error
    triggers: [ShellToolMiddleware]
    note: "Building the schema of the shell tool raises `TypeError`. Use langchain 1.0.7 or later."
  - since: langchain 1.0.7
    observed: [command, restart]
    impact: fix
    harm: error
    triggers: [ShellToolMiddleware]
    note: "The schema of the shell tool can be built again. Drop any workaround."
