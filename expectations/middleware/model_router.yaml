each_turn:
  - unsupported: "langchain.agents.middleware:ModelRouterMiddleware"
  - since: langchain 1.5.0
    observed:
      replies: [from small, from large]
      asked:
        - {model_route: {$Choice: {criteria: {small: Easy., large: Hard.}, instructions: Choose.}}}
        - {model_route: {$Choice: {criteria: {small: Easy., large: Hard.}, instructions: Choose.}}}
    impact: new
    note: "`ModelRouterMiddleware` picks the model for each run from the user's latest message."

no_route:
  - unsupported: "langchain.agents.middleware:ModelRouterMiddleware"
  - since: langchain 1.5.0
    observed: [{$raised: ValueError}, {$raised: KeyError}]
    impact: new
    note: "`ModelRouterMiddleware` picks the model for each run from the user's latest message."
