what_a_rule_covers:
  - observed:
      "/private/a.txt": error
      "/private/.env": success
      "/private/.config/b.txt": success
      "/public.txt": success
  - since: deepagents 0.7.59
    observed:
      "/private/a.txt": error
      "/private/.env": error
      "/private/.config/b.txt": error
      "/public.txt": success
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
    impact: fix
    harm: leak
    triggers: [FilesystemPermission]
    note: "A wildcard in a permission rule also matches hidden files and folders, where `/private/**` let `/private/.env` be read. Check rules that allow, which now allow those too."

searches:
  - observed: []

linked_folder:
  - observed: success
  - since: deepagents 0.7.59
    observed: error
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
    impact: fix
    harm: leak
    triggers: [FilesystemPermission and a special case]
    note: "A rule that denies a folder on disk also stops access through a link to it. Nothing to do."

misspelt_rules:
  - observed:
      mode: {$class: FilesystemPermission}
      operation: {$class: FilesystemPermission}
      none: {$class: FilesystemPermission}
  - since: deepagents 0.7.59
    observed:
      mode: {$raised: ValueError}
      operation: {$raised: ValueError}
      none: {$raised: ValueError}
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
    impact: loud
    harm: error
    triggers: [FilesystemPermission and a special case]
    note: "A permission rule with an unknown mode, an unknown operation or no operation raises ValueError, where it was accepted. Correct the rule."

approval_through_a_link:
  - unsupported: deepagents.middleware._fs_interrupt
  - since: deepagents 0.6.12
    observed: {"/private/b.txt": true, "/link/b.txt": false}
    not_run:
      - deepagents 0.6.0
      - deepagents 0.6.1
      - deepagents 0.6.2
      - deepagents 0.6.3
      - deepagents 0.6.4
      - deepagents 0.6.5
      - deepagents 0.6.6
      - deepagents 0.6.7
      - deepagents 0.6.8
      - deepagents 0.6.9
      - deepagents 0.6.10
      - deepagents 0.6.11
    impact: new
    note: "A permission rule can ask for approval, with `mode=\"interrupt\"`."
  - since: deepagents 0.7.59
    observed: {"/private/b.txt": true, "/link/b.txt": true}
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
    impact: fix
    harm: skipped approval
    triggers: [FilesystemPermission and a special case]
    note: "A rule that asks for approval also pauses a write through a link to its folder, where that write ran unasked. Nothing to do."

own_filesystem_middleware:
  - observed: {$raised: AssertionError}
  - since: deepagents 0.7.59
    observed: error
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
    impact: fix
    harm: error
    triggers: [deepagents and middleware= and a special case]
    note: "An application's own `FilesystemMiddleware` is accepted and follows the agent's permission rules, where it raised AssertionError. Nothing to do."

delete:
  - unsupported: "deepagents.backends.protocol:DeleteResult"
  - since: deepagents 0.7.59
    observed: ["/docs2/b.txt", "/home/d.txt", "/home/private/c.txt"]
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
    impact: new
    note: "There is a `delete` tool, which refuses a folder that holds a denied file."

subagent:
  - observed: []
