each_provider:
  - observed:
      "anthropic:m": "anthropic.ChatAnthropic(model='m')"
      "azure_openai:m": "openai.AzureChatOpenAI(model='m')"
      "bedrock_converse:m": "aws.ChatBedrockConverse(model='m')"
      "cohere:m": "cohere.ChatCohere(model='m')"
      "deepseek:m": "deepseek.ChatDeepSeek(model='m')"
      "fireworks:m": "fireworks.ChatFireworks(model='m')"
      "google_anthropic_vertex:m": "google_vertexai_model_garden.ChatAnthropicVertex(model='m')"
      "google_vertexai:m": "google_vertexai.ChatVertexAI(model='m')"
      "groq:m": "groq.ChatGroq(model='m')"
      "huggingface:m": "huggingface.ChatHuggingFace(model_id='m')"
      "ibm:m": "ibm.ChatWatsonx(model_id='m')"
      "mistralai:m": "mistralai.ChatMistralAI(model='m')"
      "perplexity:m": "perplexity.ChatPerplexity(model='m')"
      "together:m": "together.ChatTogether(model='m')"
      "xai:m": "xai.ChatXAI(model='m')"
      Amazon.titan: {$raised: ValueError}
      Accounts/Fireworks/m: {$raised: ValueError}
  - since: langchain 1.2.0
    observed:
      "anthropic:m": "anthropic.ChatAnthropic(model='m')"
      "azure_openai:m": "openai.AzureChatOpenAI(model='m')"
      "bedrock_converse:m": "aws.ChatBedrockConverse(model='m')"
      "cohere:m": "cohere.ChatCohere(model='m')"
      "deepseek:m": "deepseek.ChatDeepSeek(model='m')"
      "fireworks:m": "fireworks.ChatFireworks(model='m')"
      "google_anthropic_vertex:m": "google_vertexai_model_garden.ChatAnthropicVertex(model='m')"
      "google_vertexai:m": "google_vertexai.ChatVertexAI(model='m')"
      "groq:m": "groq.ChatGroq(model='m')"
      "huggingface:m": "huggingface.ChatHuggingFace.from_model_id(model_id='m')"
      "ibm:m": "ibm.ChatWatsonx(model_id='m')"
      "mistralai:m": "mistralai.ChatMistralAI(model='m')"
      "perplexity:m": "perplexity.ChatPerplexity(model='m')"
      "together:m": "together.ChatTogether(model='m')"
      "xai:m": "xai.ChatXAI(model='m')"
      Amazon.titan: {$raised: ValueError}
      Accounts/Fireworks/m: {$raised: ValueError}
    impact: fix
    harm: error
    triggers: [model by name and a special case]
    note: "A `huggingface:` model string is made with `ChatHuggingFace.from_model_id`, and not with the class itself. Upgrade langchain-huggingface with it."
  - since: langchain 1.2.4
    observed:
      "anthropic:m": "anthropic.ChatAnthropic(model='m')"
      "azure_openai:m": "openai.AzureChatOpenAI(model='m')"
      "bedrock_converse:m": "aws.ChatBedrockConverse(model='m')"
      "cohere:m": "cohere.ChatCohere(model='m')"
      "deepseek:m": "deepseek.ChatDeepSeek(model='m')"
      "fireworks:m": "fireworks.ChatFireworks(model='m')"
      "google_anthropic_vertex:m": "google_vertexai_model_garden.ChatAnthropicVertex(model='m')"
      "google_vertexai:m": "google_vertexai.ChatVertexAI(model='m')"
      "groq:m": "groq.ChatGroq(model='m')"
      "huggingface:m": "huggingface.ChatHuggingFace.from_model_id(model_id='m')"
      "ibm:m": "ibm.ChatWatsonx(model_id='m')"
      "mistralai:m": "mistralai.ChatMistralAI(model='m')"
      "perplexity:m": "perplexity.ChatPerplexity(model='m')"
      "together:m": "together.ChatTogether(model='m')"
      "xai:m": "xai.ChatXAI(model='m')"
      Amazon.titan: "aws.ChatBedrock(model='Amazon.titan')"
      Accounts/Fireworks/m: "fireworks.ChatFireworks(model='Accounts/Fireworks/m')"
    impact: fix
    harm: error
    triggers: [model by name and a special case]
    note: "`init_chat_model` infers Bedrock and Fireworks from a name in any letter case, where capitals raised ValueError. Nothing to do."

configurable_model:
  - observed:
      default: {model: default, temperature: 0}
      call: {model: chosen, temperature: 1}
      with_config: {model: chosen, temperature: 1}
      enclosing run: {model: chosen, temperature: 1}
      after the run that made it: {model: chosen, temperature: 1}

model_in_place_of_a_name:
  - observed: {$raised: AttributeError}
  - since: langchain 1.2.11
    observed: {$raised: TypeError}
    impact: loud
    harm: error
    triggers: [init_chat_model and a special case]
    note: "`init_chat_model` raises TypeError when it is given a model, where it raised AttributeError. Pass the model itself to `create_agent`."

tool_search_by_model_name:
  - unsupported: "langchain.agents.middleware:ProviderToolSearchMiddleware"
  - since: langchain 1.3.7
    observed:
      claude-sonnet-4-5: {type: tool_search_tool_bm25_20251119, name: tool_search_tool_bm25}
      gpt-5: {type: tool_search}
      text-davinci-003: {$raised: ImportError}
    impact: new
    note: "`ProviderToolSearchMiddleware` defers tools to the provider's own tool search, which loads them when needed."
  - since: langchain 1.3.8
    observed:
      claude-sonnet-4-5: {type: tool_search_tool_bm25_20251119, name: tool_search_tool_bm25}
      gpt-5: {type: tool_search}
      text-davinci-003: {type: tool_search}
    impact: fix
    harm: error
    triggers: [ProviderToolSearchMiddleware and a special case]
    note: "`ProviderToolSearchMiddleware` infers a configurable model's provider from the same names as `init_chat_model`. Nothing to do."
