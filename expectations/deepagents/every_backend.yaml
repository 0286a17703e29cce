on_disk:
  - observed:
      edits: 2
      second line: "milk\n"
      ls: [["/docs/", true]]
      glob: ["/docs/a.txt"]
      grep: [[1, "rum.*"]]
      download: "rum.*\nmilk\nrum\n"

in_a_store:
  - observed:
      edits: 2
      second line: "milk\n"
      ls: [["/docs/", true]]
      glob: ["/docs/a.txt"]
      grep: [[1, "rum.*"]]
      download: "rum.*\nmilk\nrum\n"

through_a_route:
  - observed:
      edits: 2
      second line: "milk\n"
      ls: [["/docs/", true]]
      glob: ["/docs/a.txt"]
      grep: [[1, "rum.*"]]
      download: "rum.*\nmilk\nrum\n"

in_a_sandbox:
  - observed:
      edits: 2
      second line: milk
      ls: [["/docs", true]]
      glob: [docs/a.txt]
      grep: [[1, "rum.*"]]
      download: "rum.*\nmilk\nrum\n"
  - since: deepagents 0.7.7
    observed:
      edits: 2
      second line: milk
      ls: [["/docs", true]]
      glob: ["/docs/a.txt"]
      grep: [[1, "rum.*"]]
      download: "rum.*\nmilk\nrum\n"
    cause: deepagents-one-glob-syntax
    impact: silent
    harm: wrong result
    triggers: [BaseSandbox]
    note: "`glob` in a sandbox gives absolute paths, where they were relative to the folder searched. Do not join them to that folder."
    source: "https://github.com/langchain-ai/deepagents/pull/5026"

async_tools:
  - observed: {statuses: [success, success, success, success, success, success], file: rum}
