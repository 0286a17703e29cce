refusal:
  - unsupported: "langchain.agents.middleware:ModelRefusalMiddleware"
  - since: langchain 1.4.9
    observed: [{$raised: ModelRefusalError}, done]
    impact: new
    note: "`ModelRefusalMiddleware` raises `ModelRefusalError` when the model refuses."

with_structured_output:
  - unsupported: "langchain.agents.middleware:ModelRefusalMiddleware"
  - since: langchain 1.4.9
    observed: [{$raised: ModelRefusalError}, {$raised: StructuredOutputValidationError}]
    impact: new
    note: "`ModelRefusalMiddleware` raises `ModelRefusalError` when the model refuses."

with_fallback:
  - unsupported: "langchain.agents.middleware:ModelRefusalMiddleware"
  - since: langchain 1.4.9
    observed:
      ModelFallbackMiddleware first: from spare
      ModelRefusalMiddleware first: {$raised: ModelRefusalError}
    impact: new
    note: "`ModelRefusalMiddleware` raises `ModelRefusalError` when the model refuses."
