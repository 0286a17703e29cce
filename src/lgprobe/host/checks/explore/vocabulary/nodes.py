"""Words for what a node does."""

from lgprobe.host.checks.explore.vocabulary.word import Table, Word, family

OVERWRITE = "langgraph.types:Overwrite"
_WRAP = "langgraph.prebuilt:ToolNode(wrap_tool_call)"

_VALUES = {
    "None": "None",
    "a tuple": "(1, [2])",
    "a set": "{1, 2}",
    "bytes": 'b"raw"',
    "a large integer": "2**70",
    "a dict with integer keys": '{1: "one"}',
    "a datetime": "datetime.datetime(2020, 1, 2, tzinfo=datetime.timezone.utc)",
    "a Decimal": 'decimal.Decimal("1.10")',
    "a deque": "collections.deque([1], maxlen=3)",
    "an enum": "Colour.RED",
    "a dataclass": "Point(1, (2,))",
    "a Pydantic model": "Order(items=[1])",
    "an exception": 'KeyError("kept")',
    "a UUID": "uuid.UUID(int=1)",
    "a path": 'pathlib.PurePosixPath("a/b")',
    "a frozenset": "frozenset([1])",
    "a named tuple": "Pair(1, 2)",
    "a timedelta": "datetime.timedelta(days=1, microseconds=2)",
    "a date": "[datetime.date(2020, 1, 2), datetime.time(3, 4, fold=1)]",
    "infinity": 'float("inf")',
    "a pattern": 're.compile("a", re.IGNORECASE)',
    "a lone surrogate": "chr(0xD800)",
    "an OrderedDict": "collections.OrderedDict(b=1)",
    "a secret": 'SecretStr("hidden")',
    "a Send": 'Send("a", {"log": []})',
    "a message object": 'ToolMessage("found", tool_call_id="c1", artifact=(1,))',
    "something that cannot be stored": "range(3)",
}

_MESSAGES = {
    "a message with an id": '[AIMessage($target, id="m1")]',
    "a message as a tuple": '[("ai", $target)]',
    "a message as a dict": '[{"role": "assistant", "content": $target}]',
    "a message as a string": "$target",
    "a message with content blocks": '[AIMessage([{"type": "text", "text": $target}])]',
    "a tool call and its result": '[asks(), ToolMessage("found", tool_call_id="c1")]',
    "the messages handed back": "[*$messages, AIMessage($target)]",
    "RemoveMessage for the last message": "[RemoveMessage(id=item.id) for item in $messages[-1:]]",
    "a message chunk": "[AIMessageChunk($target)]",
    "two messages with one id": '[AIMessage("one", id="m1"), AIMessage("two", id="m1")]',
    "RemoveMessage": '[RemoveMessage(id="m1")]',
    "REMOVE_ALL_MESSAGES": "[RemoveMessage(id=REMOVE_ALL_MESSAGES), AIMessage($target)]",
}


def _sees(what: str, expression: str, weight: float, traits: str, needs: str = "") -> Word:
    return Word(f"a look at {what}", f'seen["{what}"].append({expression})', weight, f"looks {traits}", needs)


def _task(says: str, name: str, weight: float, traits: str = "") -> Word:
    return Word(says, f"$v = await {name}($n)", weight, traits, gives="$v", sync=f"$v = {name}($n).result()")


def _tool_node(says: str, options: str, weight: float, *, request: str = "asks", needs: str = "") -> Word:
    code = f'$v = await ToolNode([look_up]{options}).ainvoke({{"messages": [{request}()], "log": ["x"]}})'
    return Word(
        says,
        code + '\nseen["what ToolNode returns"].append($v)',
        weight,
        "tools parallel" if request == "asks_twice" else "tools",
        needs,
    )


def _wrapped_tool(says: str, call: str, needs: str = _WRAP) -> Word:
    return _tool_node(says, f", wrap_tool_call=lambda request, run: {call}", 0.1, needs=needs)


_MODEL = 'GenericFakeChatModel(messages=iter(["hello there"]))'
_OVERRIDE = f"{_WRAP} langgraph.prebuilt.tool_node:ToolCallRequest.override"

# Statements in a node. `gives` is an item for `log`, or an entry for the node's update; `$v` is a new variable.
# Nothing follows a word that `ends` the node, and there `gives` is an argument for `add_node`.
ACTS: Table = (
    *family(
        Word("interrupt()", '$v = interrupt("$node$n?")', 7, "pause asks", gives="$v"),
        Word("an interrupt with a dict", '$v = interrupt({"from": $target})', 0.4, gives="$v"),
        Word("a second interrupt", '$v = [interrupt("$node$n?"), interrupt("sure?")]', 1.2, gives="*$v"),
        Word(
            "a response schema",
            '$v = interrupt("$node$n?", response_schema=str)',
            0.4,
            needs="langgraph.types:interrupt(response_schema)",
            gives="$v",
        ),
    ),
    Word(
        "a node that times out",
        "await asyncio.Event().wait()",
        0.15,
        "async failure fails ends awaits",
        "langgraph.graph:StateGraph.add_node(timeout)",
        gives="timeout=0.01",
    ),
    *family(
        Word("a node that fails", "raise ValueError($target)", 1, "failure fails ends"),
        Word("a node that is cancelled", "raise asyncio.CancelledError", 0.1, "async"),
    ),
    *family(
        Word("a node that fails once", "if calls.count($target) == 1:\n    raise ValueError", 2, "failure fails"),
        Word("a connection error", "if calls.count($target) == 1:\n    raise ConnectionError", 0.5),
    ),
    Word("a drain", "runtime.control.request_drain()", 0.6, "pause", "langgraph.runtime:RunControl"),
    *family(
        _task("a task", "work", 1.3, "tasks awaits"),
        Word(
            "parallel tasks",
            "$v = await asyncio.gather(work(1), work(2))",
            0.4,
            "parallel",
            gives="*$v",
            sync="$v = [future.result() for future in (work(1), work(2))]",
        ),
        _task("a task in a task", "delegate", 0.3),
        _task("a task that interrupts", "ask", 0.4, "pause asks"),
        _task("a task that is retried", "flaky", 0.15, "failure"),
        _task("a task that fails", "broken", 0.15, "failure fails"),
    ),
    *family(
        Word("a custom event", "get_stream_writer()($target)", 1.2, "streaming custom"),
        Word("an injected writer", "writer({$target: 1})", 0.4),
    ),
    *family(
        Word(
            "a UI message",
            'push_ui_message("card", {"by": $target}, id="u1", state_key=None)',
            0.15,
            "streaming custom",
        ),
        Word("a deleted UI message", 'delete_ui_message("u1", state_key="note")', 0.05, gives='"note": None'),
    ),
    Word(
        "dispatch_custom_event()",
        'await adispatch_custom_event("told", $target)',
        0.1,
        "streaming",
        sync='dispatch_custom_event("told", $target)',
    ),
    *family(
        Word(
            "push_message()",
            'push_message(AIMessage($target, id="p1"), state_key=None)',
            0.5,
            "messages streaming tokens",
        ),
        Word("a pushed message that is kept", 'push_message(AIMessage("p", id="p1"))', 0.2, gives='"messages": []'),
    ),
    *family(
        Word(
            "a model call",
            f'$v = await {_MODEL}.ainvoke("hi")',
            1.3,
            "messages streaming tokens",
            gives='"messages": [$v]',
        ),
        Word("a reply that is not kept", f'await {_MODEL}.ainvoke("hi")', 0.5),
        Word("a model tagged nostream", f'await {_MODEL}.ainvoke("hi", {{"tags": ["nostream"]}})', 0.15),
    ),
    *family(
        Word("a message", "", 0.6, "messages", gives='"messages": [AIMessage($target)]'),
        *(Word(says, "", 0.2, gives=f'"messages": {code}') for says, code in _MESSAGES.items()),
    ),
    Word(
        "a message edited in place",
        'for message in $messages:\n    message.content = "edited"',
        0.15,
        "messages",
        gives='"messages": []',
    ),
    *family(
        Word("a second channel", "", 1, "state", gives='"note": $target'),
        *(Word(f"{says} in the state", "", 0.06, gives=f'"note": {code}') for says, code in _VALUES.items()),
    ),
    Word("a key that is no channel", "", 0.2, "state", gives='"unknown": 1'),
    Word("state changed in place", '$log.append("in place")', 0.3, "state"),
    _sees("the state in a node", "copy.deepcopy(state)", 1.5, "state"),
    _sees("remaining_steps", "$remaining_steps", 0.3, "config"),
    _sees("is_last_step", "$is_last_step", 0.1, "config"),
    _sees("the tags in a node", 'config.get("tags")', 0.6, "config"),
    _sees("the metadata in a node", 'config["metadata"]', 0.8, "config"),
    _sees("the configurable keys", 'sorted(key for key in config["configurable"] if key[0] != "_")', 0.5, "config"),
    _sees("the recursion limit", 'get_config().get("recursion_limit")', 0.3, "config"),
    _sees("runtime.context", "runtime.context", 0.7, "config context"),
    _sees("runtime.execution_info", "runtime.execution_info", 0.4, "config failure", "langgraph.runtime:ExecutionInfo"),
    *family(
        Word("a store write", 'await get_store().aput(("notes",), $target, {"n": $n})', 0.4, "store"),
        Word("an injected store", 'await runtime.store.aput(("notes",), $target, {"n": $n})', 0.2),
    ),
    _sees("the store in a node", '[item.key for item in await get_store().asearch(("notes",))]', 0.2, "store"),
    *family(
        _tool_node("a ToolNode", "", 0.3),
        _tool_node("handle_tool_errors=True", ", handle_tool_errors=True", 0.08),
        _tool_node("handle_tool_errors=False", ", handle_tool_errors=False", 0.05),
        _tool_node("a tool error handler", ", handle_tool_errors=(ValueError,)", 0.05),
        _tool_node("a tool call with wrong arguments", "", 0.07, request="asks_wrongly"),
        _tool_node("a call to an unknown tool", "", 0.05, request="asks_for_another"),
        _tool_node("two tool calls", "", 0.1, request="asks_twice"),
        _tool_node("a tool error text", ', handle_tool_errors="sorry"', 0.03),
        _wrapped_tool("a tool call that is repeated", "[run(request), run(request)][1]"),
        _wrapped_tool("wrap_tool_call", "run(request)"),
        _wrapped_tool(
            "a changed tool call", 'run(request.override(tool_call={**request.tool_call, "id": "c2"}))', _OVERRIDE
        ),
        _wrapped_tool("a changed state for a tool", 'run(request.override(state={"log": ["y"]}))', _OVERRIDE),
    ),
    Word(
        "a prebuilt agent",
        'model = FakeMessagesListChatModel(responses=[asks(), AIMessage("done")])\n'
        "agent = create_react_agent(lambda state, runtime: model, [look_up])\n"
        '$v = await agent.ainvoke({"messages": ["hi"]})',
        0.08,
        "tools",
        gives='"messages": $v["messages"]',
    ),
)

# The tool `look_up`: `gives` holds its injected parameters.
TOOLS: Table = (
    Word("", "return query", 2),
    Word("a tool that fails", "raise ValueError(query)", 2),
    Word("a ToolException", "raise ToolException(query)", 0.5),
    Word("a tool that returns a ToolMessage", 'return ToolMessage(query, tool_call_id="c1")', 0.4),
    Word("a tool that returns nothing", "return []", 0.3),
    Word(
        "a tool that returns a list of Commands",
        'return [Command(update={"messages": [ToolMessage(query, tool_call_id="c1")]}), Command(update={"log": []})]',
        0.4,
    ),
    Word("a tool that hands over", 'return Command(goto=END, update={"log": [query]}, graph=Command.PARENT)', 0.4),
    Word("an injected key", "return log", 0.7, gives='log: Annotated[list, InjectedState("log")]'),
    Word("a missing injected key", "return gone", 0.3, gives='gone: Annotated[Any, InjectedState("gone")] = None'),
    Word("a tool that interrupts", "return interrupt(query)", 1, "pause"),
    Word("a tool that returns data", 'return [{"found": query}]', 0.7),
    Word("a tool that streams", "get_stream_writer()(query)\nreturn query", 0.5, "streaming custom"),
    Word(
        "a tool that returns a Command",
        'return Command(update={"messages": [ToolMessage(query, tool_call_id=call)]})',
        1,
        gives="call: Annotated[str, InjectedToolCallId]",
    ),
    Word("InjectedState", 'return state.get("log")', 1.5, gives="state: Annotated[dict, InjectedState]"),
    Word("InjectedStore", "return type(given).__name__", 0.5, "store", gives="given: Annotated[Any, InjectedStore()]"),
    Word(
        "a tool that reads its config",
        'seen["the metadata in a tool"].append(config["metadata"])\nreturn query',
        1.5,
        gives="config: RunnableConfig",
    ),
    Word(
        "ToolRuntime",
        'return [runtime.state.get("log"), runtime.tool_call_id, runtime.context]',
        1.5,
        needs="langgraph.prebuilt:ToolRuntime",
        gives="runtime: ToolRuntime",
    ),
)

# What a node returns. `$items` is its list for `log`, and `$entries` the rest of its update.
RETURNS: Table = (
    Word("", '{"log": $items$entries}', 50),
    Word("a node that returns None", "None", 2),
    Word("an empty update", "{}", 0.7),
    Word("a node that returns its state class", "State(log=$items)", 0.7, "state"),
    Word("None for a channel", '{"log": None$entries}', 0.2, "state"),
    Word("a node that returns text", '"text"', 0.1),
    Word("a node that hands back its state", "state", 0.7, "state"),
    *family(
        Word("Command(update)", 'Command(update={"log": $items$entries})', 2, "routing"),
        Word("an update as pairs", 'Command(update=[("log", $items), ("log", ["again"])])', 0.5),
        Word("a list of Commands", '[Command(update={"log": $items$entries}), Command(update={"log": ["2"]})]', 0.7),
        Word("Command.PARENT", 'Command(update={"log": $items$entries}, graph=Command.PARENT)', 2, "inside"),
        Word("a goto to an unknown node", 'Command(update={"log": $items$entries}, goto="nowhere")', 0.15),
        Word("Command(goto=END)", 'Command(update={"log": $items$entries}, goto=END)', 0.3),
    ),
    *family(
        Word("an Overwrite", '{"log": Overwrite($items)$entries}', 0.9, "state delta", OVERWRITE),
        Word("an Overwrite as a dict", '{"log": {"__overwrite__": $items}$entries}', 0.2),
        Word("an Overwrite as plain data", '{"log": asdict(Overwrite($items))$entries}', 0.3),
    ),
)

_INPUT = '{"log": ["to $child"]}'
_CALL = f"await $child.ainvoke({_INPUT}$handed)"

PLAIN_CALL = Word("a graph called in a node", f"$v = {_CALL}", 7, gives="$v")

# How a node uses a child graph. With no code, the child is the node, and `gives` is what `add_node` gets.
CALLS: Table = (
    *family(
        Word("a subgraph", "", 10, gives="$child"),
        Word("a subgraph in a sequence", "", 0.4, gives="RunnablePassthrough() | $child"),
    ),
    *family(
        PLAIN_CALL,
        Word("a second call", f"{_CALL}\n$v = {_CALL}", 2.5, "remembers", gives="$v"),
        Word(
            "a child that is streamed",
            f"$v = [part async for part in $child.astream({_INPUT}$handed)]",
            0.7,
            gives="$v",
        ),
        Word(
            "a child's error that is caught",
            f"try:\n    $v = {_CALL}\nexcept ValueError:\n    $v = None",
            0.4,
            gives="$v",
        ),
        Word("a batch of child calls", f"$v = await $child.abatch([{_INPUT}] * 2)", 0.4, "parallel", gives="$v"),
        Word(
            "a graph called in a task",
            f"@task\nasync def call() -> Any:\n    return {_CALL}\n\n$v = await call()",
            0.5,
            "tasks",
            gives="$v",
            sync=f"@task\ndef call() -> Any:\n    return $child.invoke({_INPUT}$handed)\n\n$v = call().result()",
        ),
    ),
)

# What else such a call is given.
HANDED: Table = (
    Word("", weight=5),
    Word("the node's config passed on", ", config", 1.3),
    *family(
        Word("a child's own config", ', {"tags": ["inner"], "configurable": {"key": 1}}', 0.7),
        Word("a thread id of its own", ', {"configurable": {"thread_id": "own"}}', 3, "remembers"),
    ),
    Word("a child's own durability", ', durability="exit"', 0.4),
)
