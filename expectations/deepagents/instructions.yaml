wording:
  - observed:
      tools: "14097 characters, 18410e33"
      agent: "13268 characters, 65be07ad"
      subagent: "4116 characters, 02da3dff"
  - since: deepagents 0.6.2
    observed:
      tools: "14097 characters, 18410e33"
      agent: "13927 characters, 79ecae2b"
      subagent: "4292 characters, a173a38e"
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "The memory prompt tells the model to treat memory as reference and not as orders, and no longer to update it before all else. The default subagent is told that only its last message is seen. Run your evaluations again."
    source: "https://github.com/langchain-ai/deepagents/pull/2461"
  - since: deepagents 0.6.3
    observed:
      tools: "14097 characters, 18410e33"
      agent: "14066 characters, f4ca0d0c"
      subagent: "4431 characters, a35ad625"
    impact: silent
    harm: cosmetic
    triggers: [deepagents]
    note: "The skills prompt has one more sentence, which explains the source labels `Deepagents` and `Agents`. Update tests that compare the whole prompt."
    source: "https://github.com/langchain-ai/deepagents/pull/3464"
  - since: langchain 1.3.2
    observed:
      tools: "14316 characters, 02bfa988"
      agent: "14362 characters, 8baf594a"
      subagent: "4727 characters, fdaf818a"
    cause: todo-prompt-is-reworded
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "The prompt and tool description of a deep agent's built-in `TodoListMiddleware` are reworded. Run your evaluations again."
  - since: deepagents 0.6.5
    observed:
      tools: "14360 characters, 7fa1517b"
      agent: "14374 characters, e7c9d3dd"
      subagent: "4739 characters, 2e429de1"
    cause: deepagents-limit-counts-source-lines
    impact: silent
    harm: cosmetic
    triggers: [deepagents]
    note: "The description of `read_file` says that `limit` counts lines of the file, and its examples name `file_path`. Update tests that compare it."
    source: "https://github.com/langchain-ai/deepagents/pull/3641"
  - since: deepagents 0.6.8
    observed:
      tools: "14382 characters, fdbdc423"
      agent: "14374 characters, e7c9d3dd"
      subagent: "4739 characters, 2e429de1"
    cause: deepagents-glob-path-is-optional
    impact: silent
    harm: cosmetic
    triggers: [deepagents]
    note: "The description of `glob` says that it searches the backend's default root, where it said the root. Update tests that compare it."
    source: "https://github.com/langchain-ai/deepagents/pull/3666"
  - since: deepagents 0.7.0
    observed:
      tools: "4495 characters, 5bb51b53"
      agent: "7034 characters, 9cd35065"
      subagent: "2199 characters, 9d5ba90b"
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "The descriptions of the built-in tools are cut to about a third of their length, and the system prompts to about half, so the model gets less guidance. Run your evaluations again."
    source: "https://github.com/langchain-ai/deepagents/pull/5009"
  - since: deepagents 0.7.7
    observed:
      tools: "5119 characters, 0186e231"
      agent: "7034 characters, 9cd35065"
      subagent: "2199 characters, 9d5ba90b"
    cause: deepagents-one-glob-syntax
    impact: silent
    harm: cosmetic
    triggers: [deepagents]
    note: "The description of `glob` explains that a pattern with no slash matches at any depth, and that hidden names need their dot. Correct a description of your own."
    source: "https://github.com/langchain-ai/deepagents/pull/5026"
  - since: deepagents 0.7.12
    observed:
      tools: "5251 characters, d8782f29"
      agent: "7034 characters, 9cd35065"
      subagent: "2199 characters, 9d5ba90b"
    cause: deepagents-subagents-can-fork
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "The description of `task` no longer promises an isolated context, and says that some subagents inherit the conversation, for the new `mode=\"fork\"`. Check that the model still gives other subagents the full task."
    source: "https://github.com/langchain-ai/deepagents/pull/5714"
  - since: deepagents 0.7.14
    observed:
      tools: "5164 characters, a3adcc2a"
      agent: "7034 characters, 9cd35065"
      subagent: "2199 characters, 9d5ba90b"
    cause: deepagents-read-has-a-header
    impact: silent
    harm: cosmetic
    triggers: [deepagents]
    note: "The descriptions of `read_file` and `edit_file` explain the `@@` header, in place of line numbers. Correct descriptions of your own."
    source: "https://github.com/langchain-ai/deepagents/pull/5648"
  - since: deepagents 0.7.58
    observed:
      tools: "5054 characters, 4d021f20"
      agent: "6939 characters, 7a9eef45"
      subagent: "2200 characters, acdb5275"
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
    harm: wrong result
    triggers: [deepagents]
    note: "The model is no longer told to call `ls` before it reads, to page through large files, or to read a skill with `limit=1000`. It is told to resolve a skill's relative paths from the skill's folder. Run your evaluations again."
  - since: deepagents 0.7.61
    observed:
      tools: "5136 characters, 3cbc98f7"
      agent: "6939 characters, 7a9eef45"
      subagent: "2200 characters, acdb5275"
    not_run: [deepagents 0.7.60]
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "The description of `read_file` no longer tells the model to batch reads speculatively, and tells it to wait for a call that creates or changes the file. Run your evaluations again."

comment_in_a_code_block:
  - observed: true
  - since: deepagents 0.6.3
    observed: false
    impact: silent
    harm: wrong result
    triggers: [deepagents and memory=, deepagents and sources=]
    note: "HTML comments in a memory file are left out of the system prompt. Move instructions for the model out of comments."
    source: "https://github.com/langchain-ai/deepagents/pull/3462"
  - since: deepagents 0.7.58
    observed: true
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
    triggers: [deepagents and memory=, deepagents and sources=]
    note: "An HTML comment inside a code block or inline code of a memory file reaches the model again. Keep private remarks outside code."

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
  - since: deepagents 0.7.58
    observed: true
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
    harm: wrong result
    triggers: [deepagents and skills=, deepagents and sources=]
    note: "A source of skills that holds a `SKILL.md` itself is loaded as that one skill, where it was searched for folders. Keep `SKILL.md` out of a folder of several skills."

allowed_tools_as_a_list:
  - observed: false
    logs: [WARNING deepagents.middleware.skills]
  - since: deepagents 0.7.0
    observed: true
    impact: fix
    harm: wrong result
    triggers: [deepagents and skills=, deepagents and sources=]
    note: "A skill's `allowed-tools` may be a YAML list, where a list was ignored. Check the lists that now reach the model."
    source: "https://github.com/langchain-ai/deepagents/pull/4140"

what_own_middleware_sees:
  - observed: {skills: true, memory: false}
  - since: deepagents 0.7.22
    observed: {skills: false, memory: false}
    impact: silent
    harm: wrong result
    triggers: [deepagents and skills= and middleware=]
    note: "The list of skills is added to the system prompt after an application's middleware has run, where it was added before. Check middleware that reads or replaces the prompt."
