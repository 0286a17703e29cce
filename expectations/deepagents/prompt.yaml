built_in_tools:
  - observed: [edit_file, glob, grep, ls, read_file, task, write_file, write_todos]
  - since: deepagents 0.7.0
    observed: [delete, edit_file, glob, grep, ls, read_file, task, write_file]
    cause: deepagents-default-tools
    impact: silent
    harm: skipped approval
    triggers: [deepagents]
    note: "The model loses `write_todos`, because `TodoListMiddleware` is no longer added by default. Separately, it gains a `delete` tool that removes folders too, which an existing `interrupt_on` does not cover. Pass `middleware=[TodoListMiddleware()]` to keep planning, and add `delete` to `interrupt_on` if writes need approval."
    source: "https://github.com/langchain-ai/deepagents/pull/4929"

tool_arguments:
  - observed:
      read_file: [file_path, limit, offset]
      write_file: [content, file_path]
      edit_file: [file_path, new_string, old_string, replace_all]
      grep: [glob, output_mode, path, pattern]
      glob: [path, pattern]
      task: [description, subagent_type]
  - since: deepagents 0.7.0
    observed:
      read_file: [file_path, limit, offset]
      write_file: [content, file_path]
      edit_file: [file_path, new_string, old_string, replace_all]
      grep: [glob, max_count, output_mode, path, pattern]
      glob: [path, pattern]
      task: [description, subagent_type]
    cause: deepagents-grep-is-capped
    impact: silent
    harm: cosmetic
    triggers: [deepagents]
    note: "The model can pass `max_count` to `grep`, which overrides the cap on matches. A backend that lacks the argument still works. Update tests that compare the tool's schema."
    source: "https://github.com/langchain-ai/deepagents/pull/4570"
  - since: deepagents 0.7.58
    observed:
      read_file: [file_path, limit, offset]
      write_file: [content, file_path]
      edit_file: [file_path, new_string, old_string, replace_all]
      grep: [glob, ignore_case, max_count, output_mode, path, pattern]
      glob: [path, pattern]
      task: [description, subagent_type]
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
    harm: cosmetic
    triggers: [deepagents]
    note: "The model can pass `ignore_case` to `grep`, if the backend's `grep` has that argument, as the built-in ones do. Add it to a backend of your own to offer it."

system_prompt:
  - observed: {mine first: true, more added: true}
  - since: deepagents 0.7.0
    observed: {mine first: true, more added: false}
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "By default, no built-in instructions are added to the application's system prompt. Put what the agent relied on into your own prompt, for which the old text is in the deprecated `BASE_AGENT_PROMPT`, and run your evaluations again."
    source: "https://github.com/langchain-ai/deepagents/pull/4859"

memory:
  - observed: {Ada likes tea.: true, a private remark: true}
  - since: deepagents 0.6.3
    observed: {Ada likes tea.: true, a private remark: false}
    impact: silent
    harm: wrong result
    triggers: [deepagents]
    note: "HTML comments in a memory file are left out of the system prompt. Move instructions for the model out of comments."
    source: "https://github.com/langchain-ai/deepagents/pull/3462"

skills:
  - observed: {Makes tea.: true, "/skills/brew/SKILL.md": true, Boil the water.: false}

unanswered_tool_call:
  - observed: [[human, null], [ai, null], [tool, success], [human, null]]
  - since: deepagents 0.7.14
    observed: [[human, null], [ai, null], [tool, error], [human, null]]
    impact: silent
    harm: cosmetic
    triggers: [deepagents]
    note: "The result that is made up for an unanswered tool call has the status `error`, where it had `success`, and says that the call did not complete, where it said cancelled. Check code that counts failed tools or matches that text."
    source: "https://github.com/langchain-ai/deepagents/pull/6277"
