wording:
  - observed:
      tools: "14097 characters, 18410e33"
      agent: "13268 characters, 65be07ad"
      subagent: "4116 characters, 02da3dff"
  - since: deepagents 0.6.12
    observed:
      tools: "14382 characters, fdbdc423"
      agent: "14374 characters, e7c9d3dd"
      subagent: "4739 characters, 2e429de1"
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
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "The built-in tool descriptions or prompts are reworded, so the model may act differently. Run your evaluations again."
  - since: deepagents 0.7.59
    observed:
      tools: "5054 characters, 4d021f20"
      agent: "6939 characters, 7a9eef45"
      subagent: "2200 characters, acdb5275"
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
    triggers: [deepagents]
    note: "The built-in tool descriptions or prompts are reworded, so the model may act differently. Run your evaluations again."

comment_in_a_code_block:
  - observed: true
  - since: deepagents 0.6.12
    observed: false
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
    impact: silent
    harm: wrong result
    triggers: [deepagents and memory=, deepagents and sources=]
    note: "An HTML comment is left out of the system prompt even inside a code block of a memory file. Check memory files that hold HTML examples."
  - since: deepagents 0.7.59
    observed: true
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
    harm: wrong result
    triggers: [deepagents and memory=, deepagents and sources=]
    note: "An HTML comment inside a code block of a memory file reaches the model again. Keep private remarks outside code blocks."

forms_of_a_skill:
  - observed: [crlf, renamed]
    logs: [WARNING deepagents.middleware.skills]

skill_in_two_sources:
  - observed: [b]

changed_between_turns:
  - observed: {memory: false, skill: false}

cache_mark_of_the_prompt:
  - observed: {type: text, text: Be brief., cache_control: {type: ephemeral}}

source_that_is_one_skill:
  - observed: false
  - since: deepagents 0.7.59
    observed: true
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
    triggers: [deepagents and skills=, deepagents and sources=]
    note: "A source of skills that holds a `SKILL.md` itself is loaded as that one skill, where it was searched for folders. Keep `SKILL.md` out of a folder of several skills."

allowed_tools_as_a_list:
  - observed: false
    logs: [WARNING deepagents.middleware.skills]
  - since: deepagents 0.7.59
    observed: true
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
    harm: wrong result
    triggers: [deepagents and skills=, deepagents and sources=]
    note: "A skill's `allowed-tools` may be a YAML list, where a list was ignored. Check the lists that now reach the model."

what_own_middleware_sees:
  - observed: {skills: true, memory: false}
  - since: deepagents 0.7.59
    observed: {skills: false, memory: false}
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
    triggers: [deepagents and skills= and middleware=]
    note: "The list of skills is added to the system prompt after an application's middleware has run, where it was added before. Check middleware that reads or replaces the prompt."
