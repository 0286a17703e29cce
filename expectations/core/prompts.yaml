mustache_lookups:
  - observed: {dict: [Ada], mapping: [Ada], object: [Ada]}
  - since: langchain-core 1.0.7
    observed: {dict: [Ada], mapping: [""], object: [""]}
    cause: templates-read-no-attributes
    impact: silent
    harm: wrong result
    triggers: ["prompt template and template_format='mustache'", prompt template and a special case]
    note: "In a mustache template, `{{user.name}}` is empty unless `user` is a dict, where it read an attribute or any mapping. Pass plain dicts."
  - since: langchain-core 1.6.0
    observed: {dict: [Ada], mapping: [Ada], object: [""]}
    impact: fix
    harm: wrong result
    triggers: ["prompt template and template_format='mustache'", prompt template and a special case]
    note: "A mustache template reads any mapping again, and not only a dict. Attributes of objects still come out empty, so pass those as dicts."
    source: "https://github.com/langchain-ai/langchain/pull/39680"

mustache_sections:
  - observed: ["a,b, unpaid 0 &lt;b&gt; <b> []"]

mustache_variables:
  - observed: {variables: [a, c, e], schema: [a, c, e]}

format_specifications:
  - observed:
      "{n:.2f}": ["1.50"]
      "{n!r}": ["1.5"]
      "{n:>5}": ["  1.5"]
      "{{\"n\": {n}}}": ["{\"n\": 1.5}"]

numbered_variable:
  - observed: ["0"]
  - since: langchain-core 1.0.7
    observed: {$raised: ValueError}
    cause: templates-read-no-attributes
    impact: loud
    harm: error
    triggers: [prompt template and a special case]
    note: "A prompt template with a variable such as `{0}` raises ValueError. Name the variable, or double the braces."

attribute_in_a_block:
  - observed: [{$raised: KeyError}, {$raised: KeyError}]
  - since: langchain-core 1.0.7
    observed: [{$raised: ValueError}, {$raised: ValueError}]
    cause: templates-read-no-attributes
    impact: loud
    harm: error
    triggers: [prompt template and a special case]
    note: "A prompt template with `{a.b}` or `{a[0]}` raises ValueError. Pass the value as a variable of its own."
  - since: langchain-core 1.2.28
    observed: [{$raised: ValueError}, {$raised: ValidationError}]
    cause: stricter-template-fields
    impact: loud
    harm: error
    triggers: [prompt template and a special case]
    note: "`DictPromptTemplate` and `ImagePromptTemplate` check their variables as they are made, so `{a.b}` in a content block is refused at once, by the first with pydantic's ValidationError. Pass the value as a variable of its own."

class_as_role:
  - observed: {$raised: ValidationError}
  - since: langchain-core 1.2.6
    observed: [tea]
    impact: fix
    harm: error
    triggers: [prompt template and a special case]
    note: "A message's class can stand for its role in a prompt template, where that raised. Nothing to do."
    source: "https://github.com/langchain-ai/langchain/pull/33989"

blocks_in_a_tuple:
  - observed: {$raised: ValueError}
  - since: langchain-core 1.4.4
    observed: [[{type: text, text: tea}]]
    impact: fix
    harm: error
    triggers: [prompt template and a special case]
    note: "The blocks of a message's template may be a tuple, where that raised ValueError. Nothing to do."

placeholders:
  - observed:
      last two: [b, c]
      optional: []
      required: {$raised: KeyError}
      text: {$raised: ValueError}

partial_and_added:
  - observed: [Ada, tea]

examples:
  - observed: [a, "{b}", tea]

template_in_another_file:
  - observed: tea
  - since: langchain-core 1.2.22
    observed: {$raised: ValueError}
    warnings: [LangChainDeprecationWarning]
    impact: loud
    harm: error
    triggers: [load_prompt, prompt template and a special case]
    note: "`load_prompt` is deprecated, and raises ValueError for a `template_path` that is absolute or holds `..`. Pass `allow_dangerous_paths=True` for files that you trust."
