what_a_rule_covers:
  - observed:
      "/private/a.txt": error
      "/private/.env": success
      "/private/.config/b.txt": success
      "/public.txt": success
  - since: deepagents 0.7.58
    observed:
      "/private/a.txt": error
      "/private/.env": error
      "/private/.config/b.txt": error
      "/public.txt": success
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
    harm: leak
    triggers: [FilesystemPermission]
    note: "A wildcard in a permission rule also matches hidden files and folders, where `/private/**` let `/private/.env` be read. Check rules that allow, which now allow those too."

searches:
  - observed: []

linked_folder:
  - observed: success
  - since: deepagents 0.7.25
    observed: error
    cause: deepagents-permissions-follow-links
    impact: fix
    harm: leak
    triggers: [FilesystemPermission and a special case]
    note: "A rule that denies a file or a folder on disk also stops reads, writes and searches through a link to it, where they succeeded. Nothing to do."

misspelt_rules:
  - observed:
      mode: {$class: FilesystemPermission}
      operation: {$class: FilesystemPermission}
      none: {$class: FilesystemPermission}
  - since: deepagents 0.7.58
    observed:
      mode: {$raised: ValueError}
      operation: {$raised: ValueError}
      none: {$raised: ValueError}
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
    impact: loud
    harm: error
    triggers: [FilesystemPermission and a special case]
    note: "A permission rule with an unknown mode, an unknown operation or no operation raises `ValueError`, and one whose `operations` is a string raises `TypeError`, where all were accepted. Correct the rule."

approval_through_a_link:
  - unsupported: deepagents.middleware._fs_interrupt
  - since: deepagents 0.6.8
    observed: {"/private/b.txt": true, "/link/b.txt": false}
    impact: new
    note: "A permission rule with `mode=\"interrupt\"` pauses a file tool for approval when its path falls under the rule. Before 0.7.25, a path through a link does not pause."
    source: "https://github.com/langchain-ai/deepagents/pull/3505"
  - since: deepagents 0.7.25
    observed: {"/private/b.txt": true, "/link/b.txt": true}
    cause: deepagents-permissions-follow-links
    impact: fix
    harm: skipped approval
    triggers: [FilesystemPermission and a special case]
    note: "A rule that asks for approval also pauses a read or a write that reaches its path on disk through a link, where that ran unasked. Nothing to do."

own_filesystem_middleware:
  - observed: {$raised: AssertionError}
  - since: deepagents 0.7.0
    observed: success
    cause: deepagents-middleware-replaces-by-name
    impact: silent
    harm: leak
    triggers: [deepagents and permissions= and FilesystemMiddleware and middleware=]
    note: "An application's own `FilesystemMiddleware` replaces the built-in one, where passing one raised AssertionError. From 0.7.0 to 0.7.30 it ignores the agent's `permissions`, so a denied file can be read. Use 0.7.31 or later if you pass both."
    source: "https://github.com/langchain-ai/deepagents/pull/4251"
  - since: deepagents 0.7.31
    observed: error
    impact: fix
    harm: leak
    triggers: [deepagents and permissions= and FilesystemMiddleware and middleware=]
    note: "An application's own `FilesystemMiddleware` follows the agent's `permissions`, where it ignored them, and raises ValueError if it has other rules of its own. Check what the model could read until now."

delete:
  - unsupported: "deepagents.backends.protocol:DeleteResult"
  - since: deepagents 0.7.0
    observed: ["/docs2/b.txt", "/home/d.txt", "/home/private/c.txt"]
    impact: new
    note: "The model has a `delete` tool, which removes a file or a whole folder, and refuses a folder that holds a file which `permissions` deny."
    source: "https://github.com/langchain-ai/deepagents/pull/3659"

subagent:
  - observed: []
