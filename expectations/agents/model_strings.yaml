provider_and_name:
  - observed:
      gpt-4o: "openai.ChatOpenAI(model='gpt-4o')"
      GPT-4o: {$raised: ValueError}
      o3: "openai.ChatOpenAI(model='o3')"
      o4-mini: {$raised: ValueError}
      chatgpt-4o-latest: {$raised: ValueError}
      claude-sonnet-4-5: "anthropic.ChatAnthropic(model='claude-sonnet-4-5')"
      gemini-2.5-pro: "google_vertexai.ChatVertexAI(model='gemini-2.5-pro')"
      mixtral-8x7b: {$raised: ValueError}
      grok-4: "xai.ChatXAI(model='grok-4')"
      anthropic.claude-v2: {$raised: ValueError}
      amazon.titan-text-express-v1: "aws.ChatBedrock(model_id='amazon.titan-text-express-v1')"
      "openai:ft:gpt-4o:acme": "openai.ChatOpenAI(model='ft:gpt-4o:acme')"
      "ollama:llama3:8b": "ollama.ChatOllama(model='llama3:8b')"
      "azure_ai:gpt-4o": "azure_ai.AzureAIChatCompletionsModel(model='gpt-4o')"
      "bedrock:amazon.nova-pro-v1:0": "aws.ChatBedrock(model_id='amazon.nova-pro-v1:0')"
      "google_genai:gemini-2.5-pro": "google_genai.ChatGoogleGenerativeAI(model='gemini-2.5-pro')"
      unknown: {$raised: ValueError}
  - since: langchain 1.2.1
    observed:
      gpt-4o: "openai.ChatOpenAI(model='gpt-4o')"
      GPT-4o: "openai.ChatOpenAI(model='GPT-4o')"
      o3: "openai.ChatOpenAI(model='o3')"
      o4-mini: {$raised: ValueError}
      chatgpt-4o-latest: "openai.ChatOpenAI(model='chatgpt-4o-latest')"
      claude-sonnet-4-5: "anthropic.ChatAnthropic(model='claude-sonnet-4-5')"
      gemini-2.5-pro: "google_vertexai.ChatVertexAI(model='gemini-2.5-pro')"
      mixtral-8x7b: "mistralai.ChatMistralAI(model='mixtral-8x7b')"
      grok-4: "xai.ChatXAI(model='grok-4')"
      anthropic.claude-v2: "aws.ChatBedrock(model='anthropic.claude-v2')"
      amazon.titan-text-express-v1: "aws.ChatBedrock(model='amazon.titan-text-express-v1')"
      "openai:ft:gpt-4o:acme": "openai.ChatOpenAI(model='ft:gpt-4o:acme')"
      "ollama:llama3:8b": "ollama.ChatOllama(model='llama3:8b')"
      "azure_ai:gpt-4o": "azure_ai.AzureAIChatCompletionsModel(model='gpt-4o')"
      "bedrock:amazon.nova-pro-v1:0": "aws.ChatBedrock(model='amazon.nova-pro-v1:0')"
      "google_genai:gemini-2.5-pro": "google_genai.ChatGoogleGenerativeAI(model='gemini-2.5-pro')"
      unknown: {$raised: ValueError}
    impact: fix
    harm: error
    triggers: [model by name]
    note: "`init_chat_model` infers the provider for more model names, and for most in any letter case. Separately, it gives `ChatBedrock` the name as `model` instead of `model_id`. Check code that relied on the `ValueError`, and mocks of `ChatBedrock`."
    source: "https://github.com/langchain-ai/langchain/pull/34226"
  - since: langchain 1.2.14
    observed:
      gpt-4o: "openai.ChatOpenAI(model='gpt-4o')"
      GPT-4o: "openai.ChatOpenAI(model='GPT-4o')"
      o3: "openai.ChatOpenAI(model='o3')"
      o4-mini: {$raised: ValueError}
      chatgpt-4o-latest: "openai.ChatOpenAI(model='chatgpt-4o-latest')"
      claude-sonnet-4-5: "anthropic.ChatAnthropic(model='claude-sonnet-4-5')"
      gemini-2.5-pro: "google_vertexai.ChatVertexAI(model='gemini-2.5-pro')"
      mixtral-8x7b: "mistralai.ChatMistralAI(model='mixtral-8x7b')"
      grok-4: "xai.ChatXAI(model='grok-4')"
      anthropic.claude-v2: "aws.ChatBedrock(model='anthropic.claude-v2')"
      amazon.titan-text-express-v1: "aws.ChatBedrock(model='amazon.titan-text-express-v1')"
      "openai:ft:gpt-4o:acme": "openai.ChatOpenAI(model='ft:gpt-4o:acme')"
      "ollama:llama3:8b": "ollama.ChatOllama(model='llama3:8b')"
      "azure_ai:gpt-4o": "azure_ai.AzureAIOpenAIApiChatModel(model='gpt-4o')"
      "bedrock:amazon.nova-pro-v1:0": "aws.ChatBedrock(model='amazon.nova-pro-v1:0')"
      "google_genai:gemini-2.5-pro": "google_genai.ChatGoogleGenerativeAI(model='gemini-2.5-pro')"
      unknown: {$raised: ValueError}
    impact: silent
    harm: wrong result
    triggers: [model by name and a special case]
    note: "`azure_ai:` model strings make an `AzureAIOpenAIApiChatModel`. Upgrade langchain-azure-ai with it, or build the model yourself."
  - since: langchain 1.2.18
    observed:
      gpt-4o: "openai.ChatOpenAI(model='gpt-4o')"
      GPT-4o: "openai.ChatOpenAI(model='GPT-4o')"
      o3: "openai.ChatOpenAI(model='o3')"
      o4-mini: {$raised: ValueError}
      chatgpt-4o-latest: "openai.ChatOpenAI(model='chatgpt-4o-latest')"
      claude-sonnet-4-5: "anthropic.ChatAnthropic(model='claude-sonnet-4-5')"
      gemini-2.5-pro: "google_vertexai.ChatVertexAI(model='gemini-2.5-pro')"
      mixtral-8x7b: "mistralai.ChatMistralAI(model='mixtral-8x7b')"
      grok-4: "xai.ChatXAI(model='grok-4')"
      anthropic.claude-v2: "aws.ChatBedrock(model='anthropic.claude-v2')"
      amazon.titan-text-express-v1: "aws.ChatBedrock(model='amazon.titan-text-express-v1')"
      "openai:ft:gpt-4o:acme": "openai.ChatOpenAI(model='ft:gpt-4o:acme')"
      "ollama:llama3:8b": "ollama.ChatOllama(model='llama3:8b')"
      "azure_ai:gpt-4o": "azure_ai.AzureAIOpenAIApiChatModel(model='gpt-4o')"
      "bedrock:amazon.nova-pro-v1:0": "aws.ChatBedrock(model='amazon.nova-pro-v1:0')"
      "google_genai:gemini-2.5-pro": "google_genai.ChatGoogleGenerativeAI(model='gemini-2.5-pro')"
      unknown: {$raised: ValueError}
    warnings: [DeprecationWarning]
    impact: deprecation
    harm: cosmetic
    triggers: [model by name and a special case]
    note: "A bare `gemini-*` model name warns. Put its provider in front."
