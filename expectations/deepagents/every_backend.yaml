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
  - since: deepagents 0.7.59
    observed:
      edits: 2
      second line: milk
      ls: [["/docs", true]]
      glob: ["/docs/a.txt"]
      grep: [[1, "rum.*"]]
      download: "rum.*\nmilk\nrum\n"
    not_run:
      - deepagents 0.7.0
      - deepagents 0.7.1
      - deepagents 0.7.2
      - deepagents 0.7.3
      - deepagents 0.7.4
      - deepagents 0.7.5
      - deepagents 0.7.6
      - deepagents 0.7.7
      - deepagents 0.7.8
      - deepagents 0.7.9
      - deepagents 0.7.10
      - deepagents 0.7.11
      - deepagents 0.7.12
      - deepagents 0.7.13
      - deepagents 0.7.14
      - deepagents 0.7.15
      - deepagents 0.7.16
      - deepagents 0.7.17
      - deepagents 0.7.18
      - deepagents 0.7.19
      - deepagents 0.7.20
      - deepagents 0.7.21
      - deepagents 0.7.22
      - deepagents 0.7.23
      - deepagents 0.7.24
      - deepagents 0.7.25
      - deepagents 0.7.26
      - deepagents 0.7.27
      - deepagents 0.7.28
      - deepagents 0.7.29
      - deepagents 0.7.30
      - deepagents 0.7.31
      - deepagents 0.7.32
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
      - deepagents 0.7.58
    impact: silent
    harm: wrong result
    triggers: [BaseSandbox]
    note: "`glob` in a sandbox gives absolute paths, where they were relative to the folder searched. Do not join them to that folder."

async_tools:
  - observed: {statuses: [success, success, success, success, success, success], file: rum}
