"""The features that a trigger can name. docs/triggers.md explains them.

Any name, `.method` or `keyword=` of the stack is a feature as it stands. This table is only for a feature that a
program can have in several ways. Where an entry lists its own name, that means the plain name.
"""

import re

from lgprobe.host.model.stack import POSTGRES_SAVER, SQLITE_SAVER

# Features that are worked out, and not written anywhere.
ALWAYS = "any graph"
CALLER = "caller"  # Code that we cannot see may run one of the project's graphs.
IMPORTER = "an importer"  # Such a caller, and not LangGraph's server, which has savers of its own.
SERVER = "a server"  # The project has a langgraph.json.
# Particular data or events, such as a saver that fails. No source shows them, so this is never absent.
SPECIAL_CASE = "a special case"
ROLLBACK = "a rollback"
SUBGRAPH = "subgraph"
REPEATED_INTERRUPT = "a function that repeats interrupt"
INTEGRATION = "a LangChain integration"  # A library that builds on langchain-core, such as a model's provider.
INTEGRATION_WITH = "an integration with "  # And a word: such a library has the word in its source.
PLAIN_CLASS = "a plain class with fields"
STORE_PARAMETER = "store parameter"
RUNTIME_PARAMETER = "an untyped runtime parameter"  # `ToolNode` fills it by its name.
OTHER_SAVER = "another saver package"
DYNAMIC = "a computed name"  # It is looked up in a module of the stack.
COMPUTED_IMPORT = "a computed import"  # The project loads a class by a name that a setting or a variable may give.
NOTEBOOK = "a notebook"
LOADERS = ("import_module", "__import__", "resolve_name", "locate", "import_string", "instantiate", "get_class")
PLUGIN_SIGNS = ("__subclasses__", "ImportString", "entry_points", "EntryPoint")  # These always load unnamed classes.
# The endings of the classes that can be plugged in, each with a sign of the place where they go.
PLUGGED_INTO = {"Middleware": "create_agent(middleware=)", "Backend": "deepagents", "Sandbox": "deepagents"}
LOCKED = {"the SQLite package": SQLITE_SAVER, "the Postgres package": POSTGRES_SAVER}
WORKED_OUT = {ALWAYS, CALLER, IMPORTER, SUBGRAPH, INTEGRATION, PLAIN_CLASS, STORE_PARAMETER, OTHER_SAVER, *LOCKED}
WORKED_OUT |= {SERVER, SPECIAL_CASE, REPEATED_INTERRUPT, COMPUTED_IMPORT, RUNTIME_PARAMETER, NOTEBOOK}

FEATURES = {
    # What a graph is made of.
    "Send": "Send or create_react_agent or create_agent",
    "ToolNode": "ToolNode or create_react_agent or create_agent",
    "create_agent": "create_agent or create_deep_agent",
    "DeltaChannel": "DeltaChannel or TranscriptChannel or create_deep_agent",
    "add_messages": "add_messages or MessagesState or MessageGraph or AgentState or AgentStatePydantic "
    "or AgentStateWithStructuredResponse or create_react_agent or create_agent",
    "message state": "add_messages or DeltaChannel",
    "reducer": "Annotated or BinaryOperatorAggregate or message state",
    "router": ".add_conditional_edges or .set_conditional_entry_point or create_react_agent or create_agent",
    "interrupt": "interrupt or NodeInterrupt or GraphInterrupt or HumanInTheLoopMiddleware "
    "or RemoteGraph and a special case",
    "second interrupt": f"{REPEATED_INTERRUPT} or interrupt and a special case",
    "functional API": "entrypoint or task",
    "nested run": "subgraph or functional API",
    "node cache": "CachePolicy or cache_policy=",
    "retry policy": "RetryPolicy or retry_policy= or add_node(retry=) or task(retry=)",
    "error handler": "error_handler= or NodeError",
    "managed value": "RemainingSteps or IsLastStep or ManagedValue or RemainingStepsManager or create_react_agent",
    "context schema": "context_schema= or config_schema= or StateGraph(context_schema=)",
    "run context": "context schema or Runtime or get_runtime or ToolRuntime or .context",
    "Command.PARENT": '.PARENT or "__parent__" or Command(graph=)',
    "own thread id": "thread_id= or checkpoint_ns= or checkpoint_id= or configurable=?",
    "detached run": "own thread id or callbacks=",  # A graph that runs in a node, and not as a part of its task.
    "state class": "dataclass or BaseModel or create_model or AgentStatePydantic or plain state class",
    "plain state class": f"NamedTuple or namedtuple or {PLAIN_CLASS} or a special case",  # Its base may be anything.
    "tool wrapper": "wrap_tool_call= or awrap_tool_call= or wrap_tool_call or def wrap_tool_call or ToolCallRequest",
    "injected argument": "InjectedState or InjectedStore or InjectedToolArg or InjectedToolCallId or ToolRuntime "
    f"or {INTEGRATION_WITH}InjectedToolArg or {INTEGRATION_WITH}InjectedToolCallId or {INTEGRATION_WITH}ToolRuntime "
    "or runtime by name",
    "runtime by name": f"ToolNode and {RUNTIME_PARAMETER} and a special case",
    "injected state": "InjectedState or ToolRuntime or tool wrapper or runtime by name",
    "Overwrite": 'Overwrite or "__overwrite__" or caller or reducer and a special case',  # Data can hold one.
    "channel class": "BaseChannel or LastValue or AnyValue or Topic or EphemeralValue or UntrackedValue "
    "or NamedBarrierValue or BinaryOperatorAggregate or DeltaChannel",
    "TracePolicy": "TracePolicy or trace_policy=",
    "copied function": "wraps or update_wrapper or .__dict__ or .__wrapped__ or wrapt or add_messages(**)",
    # What an agent is made of.
    "agent middleware": "create_agent(middleware=)",
    "model wrapper": "wrap_model_call or def wrap_model_call or dynamic_prompt or ModelRequest",
    "jump to tools": "agent middleware and jump_to='tools'",
    "structured response": "create_agent(response_format=) or agent middleware and response_format= or ToolStrategy "
    "or ProviderStrategy or AutoStrategy",
    "direct tool": f"return_direct= or def return_direct or {INTEGRATION_WITH}return_direct",
    "model by name": "init_chat_model or create_agent or create_react_agent",
    # What comes from langchain-core.
    "messages": "message state or chat model or BaseMessage or AnyMessage or AIMessage or HumanMessage "
    "or SystemMessage or ToolMessage or ChatMessage or AIMessageChunk or convert_to_messages or messages_from_dict "
    "or prompt template or tools or messages or chat_history or RunnableWithMessageHistory",
    "convert_to_openai_messages": "convert_to_openai_messages or add_messages(format=)",
    "chat model": "BaseChatModel or SimpleChatModel or GenericFakeChatModel or FakeListChatModel "
    "or ParrotFakeChatModel or FakeMessagesListChatModel or init_chat_model or create_agent or create_react_agent "
    f"or language_models or {INTEGRATION} or caller",
    "tools": "tool or BaseTool or StructuredTool or Tool or .as_tool or ToolNode or create_retriever_tool "
    f"or convert_runnable_to_tool or {INTEGRATION}",
    "model chunks": "chat model and streaming or chat model and callbacks or AIMessageChunk or BaseMessageChunk "
    "or ChatGenerationChunk or ToolCallChunk or merge_dicts or merge_lists or merge_content or streaming=",
    "content blocks": f".content_blocks or output_version= or v3 stream or {INTEGRATION_WITH}content_blocks "
    "or chat model and a special case",  # LC_OUTPUT_VERSION switches them on.
    "Anthropic": f'"anthropic" or "bedrock" or {INTEGRATION_WITH}anthropic',
    "Bedrock": f'"bedrock" or "bedrock_converse" or {INTEGRATION_WITH}bedrock_converse',
    "Gemini": f'"google_genai" or "google_vertexai" or {INTEGRATION_WITH}google_genai '
    f"or {INTEGRATION_WITH}google_vertexai",
    "OpenAI": f'"openai" or {INTEGRATION_WITH}openai',
    "tool schemas": "tools or .bind_tools or .with_structured_output or convert_to_openai_tool "
    "or convert_to_openai_function or convert_to_json_schema or dereference_refs or create_schema_from_function "
    "or ValidationNode",
    ".with_structured_output": ".with_structured_output or create_react_agent(response_format=) "
    f"or {INTEGRATION_WITH}with_structured_output and a special case",  # A library's chain may call it.
    "strict tools": "strict= or .with_structured_output or response_format= or OpenAI",
    "model cache": "set_llm_cache or BaseCache or InMemoryCache or cache=",
    "prompt template": "ChatPromptTemplate or PromptTemplate or HumanMessagePromptTemplate or DictPromptTemplate "
    "or SystemMessagePromptTemplate or AIMessagePromptTemplate or FewShotPromptTemplate or StructuredPrompt "
    "or ImagePromptTemplate or FewShotChatMessagePromptTemplate or load_prompt or .pull_prompt or hub "
    "or ChatMessagePromptTemplate or FewShotPromptWithTemplates or PipelinePromptTemplate or StringPromptTemplate "
    f"or {INTEGRATION_WITH}PromptTemplate or langchain_core and load and a special case",
    "a call of load": "langchain_core and load or langchain and load or .pull_prompt or hub or model cache "
    "or RunnableWithMessageHistory or .astream_log or stream_events(version='v1') or an importer "
    f"or {INTEGRATION_WITH}langchain_core.load",
    "loading": "a call of load or dumpd or old JSON format",
    "enclosing runnable": "RunnableLambda or RunnableSequence or RunnableParallel or RunnablePassthrough or Runnable "
    "or runnables or chain or .pipe or RunnableConfig or tools or prompt template",
    "SDK client": "langgraph_sdk or RemoteGraph",
    # What is stored.
    "checkpointer": "checkpointer= or compile(checkpointer=) or entrypoint(checkpointer=) or caller"
    " or BaseCheckpointSaver or InMemorySaver or SQLite saver or Postgres saver or a server",
    "checkpointer=True": "checkpointer=True or compile(checkpointer=True) or entrypoint(checkpointer=True)",
    "serializer": "checkpointer or JsonPlusSerializer or EncryptedSerializer or cache backend",
    # What an earlier version of the application stored, which its source cannot show.
    "old JSON format": "JsonPlusSerializer and a special case or lasting saver and a special case",
    ROLLBACK: SPECIAL_CASE,
    "delta history": "DeltaChannel or .get_delta_channel_history or reducer and stored deltas",
    "stored deltas": "lasting saver and a special case",
    "lasting saver": "SQLite saver or Postgres saver or BaseCheckpointSaver or computed saver or PersistentDict "
    "or checkpointer and another saver package or caller",
    "cache backend": "InMemoryCache or SqliteCache or RedisCache or BaseCache",
    "computed saver": "checkpointer=? or compile(checkpointer=?) or entrypoint(checkpointer=?)",
    "unnamed saver": f"an importer or {COMPUTED_IMPORT} and computed saver",
    "unnamed store": f"store and an importer or store and {COMPUTED_IMPORT}",
    "InMemorySaver": "InMemorySaver or MemorySaver or caller or unnamed saver",
    "AsyncSqliteSaver": "AsyncSqliteSaver or the SQLite package and unnamed saver",
    "SQLite saver": "SqliteSaver or AsyncSqliteSaver or the SQLite package and unnamed saver",
    "Postgres saver": "PostgresSaver or AsyncPostgresSaver or ShallowPostgresSaver or AsyncShallowPostgresSaver "
    "or BasePostgresSaver or the Postgres package and unnamed saver",
    "store": "BaseStore or AsyncBatchedBaseStore or InjectedStore or get_store or .store or compile(store=) "
    "or create_agent(store=) or create_react_agent(store=) or entrypoint(store=) or InMemoryStore or SqliteStore "
    "or AsyncSqliteStore or PostgresStore or AsyncPostgresStore or get_text_at_path or store parameter",
    "batched store": "AsyncBatchedBaseStore or AsyncSqliteStore or AsyncPostgresStore "
    "or store and another saver package or store and caller or unnamed store",
    "memory store": "InMemoryStore or store and caller or unnamed store",
    "SQLite store": "SqliteStore or AsyncSqliteStore or BaseSqliteStore or the SQLite package and unnamed store",
    "Postgres store": "PostgresStore or AsyncPostgresStore or BasePostgresStore "
    "or the Postgres package and unnamed store",
    # How a graph is run. A caller that we cannot see may do any of this.
    "computed config": "configurable=? or invoke(config=?) or stream(config=?) or stream_events(config=?) "
    "or batch(config=?) or batch_as_completed(config=?) or stream_log(config=?) or with_config(config=?) "
    "or setattr(config=) or caller",
    # An unknown key at the top of a config is moved into `configurable`.
    "given config": ".with_config or invoke(config=) or stream(config=) or stream_events(config=) or batch(config=) "
    "or batch_as_completed(config=) or stream_log(config=)",
    "configurable": 'configurable= or "configurable" or own thread id or computed config '
    "or given config and a special case",
    "run metadata": 'metadata= or .metadata or "metadata" or callbacks or messages stream or tasks stream '
    "or get_config or RunnableConfig",
    "callbacks": "callbacks= or BaseCallbackHandler or AsyncCallbackHandler or BaseTracer or register_configure_hook "
    "or BaseCallbackManager or RunCollectorCallbackHandler or collect_runs or event stream or computed config "
    f'or langsmith or "LANGSMITH_TRACING" or "LANGCHAIN_TRACING_V2" or {INTEGRATION} '
    "or a special case",  # A variable switches tracing on.
    "stream tap": f"def tap_output_aiter or {INTEGRATION_WITH}tap_output_ or an importer",
    "max_concurrency": "max_concurrency= or computed config",
    "recursion_limit": "recursion_limit= or .recursion_limit or computed config",
    "tags": "tags= or computed config",
    "run_id": "run_id= or computed config",
    "breakpoint": "interrupt_before= or interrupt_after= or .interrupt_before_nodes or .interrupt_after_nodes "
    "or interrupt_before_nodes= or interrupt_after_nodes= or caller",
    "exit durability": "durability='exit' or checkpoint_during= or caller",
    "drain": "RunControl or .request_drain or caller",
    "get_state": ".get_state or .get_state_history or .get_tuple or checkpoints stream or caller",
    "update_state": ".update_state or .bulk_update_state or caller",
    "bulk_update_state": ".bulk_update_state or caller",
    "replay": ".get_state_history or .parent_config or update_state or checkpoint_id= or checkpoints stream "
    "or computed config or .get_state and .config and a special case or .get_tuple and a special case",
    "drawing": ".get_graph or ._repr_mimebundle_ or IPython or a notebook or caller",
    "subgraph inspection": "drawing or .get_subgraphs or .subgraphs or get_state or update_state",
    "JSON schema": ".get_input_jsonschema or .get_output_jsonschema or .get_context_jsonschema or .get_input_schema "
    "or .get_output_schema or .get_config_jsonschema or .input_schema or .output_schema or .as_tool or caller",
    "streaming": ".stream or event stream or stream_mode= or print_mode= or caller",
    "event stream": ".stream_events or .astream_log or langserve or caller",
    "v3 stream": "stream_events(version='v3') or GraphRunStream or AsyncGraphRunStream or StreamMux "
    "or StreamTransformer or ToolCallTransformer or caller",
    "messages stream": "stream_mode='messages' or stream_mode='messages-tuple' or v3 stream",
    "custom stream": "stream_mode='custom' or v3 stream",
    "tools stream": "stream_mode='tools' or v3 stream",
    "tasks stream": "stream_mode='tasks' or stream_mode='debug' or print_mode= or v3 stream",
    "checkpoints stream": "stream_mode='checkpoints' or stream_mode='debug' or print_mode= or v3 stream",
    "subgraphs=True": "subgraphs=True or stream_subgraphs=True or v3 stream",
}
# All the ways in which a program can use these packages.
PACKAGE_FEATURES = {
    SQLITE_SAVER: ("SQLite saver", "SQLite store"),
    POSTGRES_SAVER: ("Postgres saver", "Postgres store"),
}

RUN_METHODS = frozenset(
    prefix + name
    for name in ("invoke", "stream", "stream_events", "stream_log", "batch", "batch_as_completed")
    for prefix in ("", "a")
)
GRAPH_MAKERS = ("create_agent", "create_react_agent", "entrypoint", "Pregel", "RemoteGraph")
_BUILDERS = (*GRAPH_MAKERS, "compile", "create_deep_agent")
_NODE_BUILDERS = ("add_node", "set_node_defaults", "task", "entrypoint", "Pregel", "NodeBuilder")
_RUNS = tuple(sorted(RUN_METHODS))
_CONFIGS = ("with_config", "RunnableConfig")
_TOOL_MAKERS = ("tool", "from_function", "StructuredTool", "Tool")

# Who may get a keyword through `**`. For one that is not listed, it is the other names of its trigger.
TAKEN_BY = {
    **dict.fromkeys(("checkpointer", "context_schema", "config_schema"), (*_BUILDERS, "StateGraph")),
    **dict.fromkeys(("cache_policy", "retry_policy", "error_handler", "defer", "trace_policy"), _NODE_BUILDERS),
    **dict.fromkeys(("interrupt_before", "interrupt_after"), (*_BUILDERS, *_RUNS)),
    **dict.fromkeys(("stream_mode", "print_mode", "subgraphs", "durability", "checkpoint_during"), _RUNS),
    **dict.fromkeys(("callbacks", "tags", "max_concurrency", "recursion_limit", "run_id"), _CONFIGS),
    **dict.fromkeys(("infer_schema", "handle_validation_error", "args_schema", "parse_docstring"), _TOOL_MAKERS),
    **dict.fromkeys(("memory", "skills", "subagents", "middleware", "permissions"), ("create_deep_agent",)),
    "return_direct": _TOOL_MAKERS,
    "file_format": ("StateBackend", "StoreBackend"),
    "files_update": ("WriteResult", "EditResult"),
    "output_schema": ("StateGraph",),
    **dict.fromkeys(("step_timeout", "interrupt_before_nodes", "interrupt_after_nodes"), ("Pregel",)),
    "strict": ("bind_tools", "convert_to_openai_tool", "convert_to_openai_function"),
    **dict.fromkeys(("handle_tool_errors", "wrap_tool_call", "awrap_tool_call"), ("ToolNode",)),
}
# The parameters that a callable takes by position. Any other may take one, and with more it may take any keyword.
POSITIONAL = {
    **dict.fromkeys(RUN_METHODS, ("", "config")),
    **dict.fromkeys(("compile", "entrypoint"), ("checkpointer",)),
    **dict.fromkeys(("create_agent", "create_react_agent", "create_deep_agent"), ("model", "tools")),
    "add_node": ("", ""),
    "with_config": ("config",),
    "StateGraph": ("", "context_schema"),
}
# Names that other libraries have too. These count only when they come from the stack.
COMMON_NAMES = frozenset(
    {"Send", "Command", "Runtime", "Topic", "task", "entrypoint", "interrupt", "tool", "load", "hub"}
)
# Signs that a library has in any case. `create_agent` is ready for wrappers, jumps, structured responses and v3 runs,
# but does none of it unasked. `init_chat_model` names every provider, whether or not it is installed,
# and its model only passes on the calls that it gets.
IDLE_SIGNS = {
    "langchain.agents": re.compile(
        r"""(\w+\()?(a?wrap_tool_call|response_format)=|"(a?wrap_\w+_call|jump_to|response_format|transformers)"$"""
        r"|(BaseCache|ToolCallRequest|ModelRequest|\w+Strategy|\w*Transformer|StreamMux|\w*RunStream)\b"
        rf"|a?wrap_(tool|model)_call$|(def |\.)__setattr__|{PLAIN_CLASS}"
        r'|"(anthropic|bedrock|google_|openai)'
    ),
    "langchain.chat_models": re.compile(r'"|(def |\.)(with_structured_output|bind_tools)|a?stream_events\(version='),
    "langchain.embeddings": re.compile('"'),
}
FUNCTIONAL_API = ("task", "entrypoint")
STACK_MODULE = re.compile(r"langgraph|langchain|deepagents|langmem")
# The table above stands in for reading these packages, whose modules all use one another.
FOUNDATION = (
    "langgraph",
    "langgraph-prebuilt",
    "langgraph-checkpoint",
    "langchain-core",
    "langgraph-sdk",
    *LOCKED.values(),
)
READ_BY_RULE = frozenset({"langgraph", "langchain_core", "langgraph_sdk"})
