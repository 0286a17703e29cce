"""`PIIMiddleware`: what it finds, and what it puts in its place.

Needs: langchain.agents:create_agent
"""

import sys
from pathlib import Path
from typing import Any

from langchain.agents import create_agent
from langchain.agents.middleware import AgentMiddleware, PIIMiddleware
from langchain_core.messages import HumanMessage
from langgraph.checkpoint.memory import InMemorySaver

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import Via, attempt, show, sync_and_async, thread
from kit.agents import Tools, call, outline, replying, user


def sent(content: Any, *middleware: AgentMiddleware) -> Any:
    """What the model is sent of a user message, or the exception that stops the run."""
    model = replying("done")
    result = attempt(create_agent(model, middleware=middleware).invoke, user(content))
    return model.requests[0].messages[0].content if model.requests else result


def probe_emails() -> object:
    """With `PIIMiddleware`, which spellings of an email address are redacted?"""
    return sent(
        "ada@example.org, A.B+c@mail.example.org, zoë@example.org, ada@localhost, ada at example.org",
        PIIMiddleware("email"),
    )


def probe_cards() -> object:
    """With `PIIMiddleware`, which card numbers are redacted?"""
    return sent(
        "4111 1111 1111 1111, 4111111111111111, 4111-1111-1111-1112, 378282246310005", PIIMiddleware("credit_card")
    )


def probe_ip_addresses() -> object:
    """With `PIIMiddleware`, which IP addresses are redacted?"""
    return sent(
        "192.0.2.1, 999.0.2.1, 2001:db8::1, ::ffff:192.0.2.1, at 10:30:00, std::vector, a :: b", PIIMiddleware("ip")
    )


def probe_urls() -> object:
    """With `PIIMiddleware`, which URLs are redacted?"""
    return sent(
        "https://example.org/a?b=1, www.example.org example.org/a example.org ftp://example.org", PIIMiddleware("url")
    )


def probe_masks() -> object:
    """With `PIIMiddleware`, what does `strategy="mask"` leave of each kind?"""
    middleware = [PIIMiddleware(kind, strategy="mask") for kind in ("email", "credit_card", "ip", "mac_address", "url")]
    return sent(
        "ada@example.org 4111-1111-1111-1111 4111111111111111 192.0.2.1 00:00:5e:00:53:01 https://example.org",
        *middleware,
    )


def probe_hash() -> object:
    """With `PIIMiddleware`, what does `strategy="hash"` write?"""
    return sent("ada@example.org", PIIMiddleware("email", strategy="hash"))


def probe_block() -> object:
    """With `PIIMiddleware`, what does `strategy="block"` raise, and which `except` clauses catch it?"""
    error = sent("ada@example.org", PIIMiddleware("email", strategy="block"))
    return {"classes": [kind.__name__ for kind in type(error).__mro__[:-2]], "matches": error.matches}


def probe_custom_detectors() -> object:
    """With `PIIMiddleware`, do a pattern, and a function whose matches have `text` for `value`, work as `detector`?"""
    return [
        sent("key sk-123456", PIIMiddleware("key", detector=r"sk-\d+", strategy="mask")),
        sent(
            "key sk-123456",
            PIIMiddleware(
                "key", detector=lambda text: [{"text": "sk-123456", "start": 4, "end": 13}] if "sk-" in text else []
            ),
        ),
    ]


def probe_unknown_options() -> object:
    """With `PIIMiddleware`, are an unknown type and an unknown strategy refused?"""
    return [
        attempt(lambda: PIIMiddleware("phone").name),
        attempt(lambda: sent("ada@example.org", PIIMiddleware("email", strategy="drop"))),
    ]


def probe_text_blocks() -> object:
    """With `PIIMiddleware`, what is the model sent of a message in blocks that holds an address?"""
    return sent(
        [{"type": "text", "text": "I am ada@example.org"}, "or bo@example.org", {"type": "text", "text": "hi"}],
        PIIMiddleware("email"),
    )


@sync_and_async
def probe_earlier_messages(via: Via) -> object:
    """With `PIIMiddleware`, which messages of a given history are redacted?"""
    model = replying("done")
    history = [(role, "ada@example.org") for role in ("system", "user", "ai", "user")]
    via(create_agent(model, middleware=[PIIMiddleware("email")])).invoke({"messages": history})
    return outline(model.requests[0])


def probe_hashed_input_over_turns() -> object:
    """Does `PIIMiddleware` hash a user message again later, when the pattern matches its own replacement?"""
    pii = PIIMiddleware("token", detector=r"[0-9a-f]{8}", strategy="hash")
    agent = create_agent(
        replying(call("pay", amount=5), "done"), [Tools().pay], middleware=[pii], checkpointer=InMemorySaver()
    )
    return [agent.invoke(user(text), thread())["messages"][0].content for text in ("deadbeef", "again")]


def probe_input_in_checkpoints() -> object:
    """With `PIIMiddleware`, which keys does the thread hold, and how many checkpoints keep the raw address?"""
    agent = create_agent(replying("done"), middleware=[PIIMiddleware("email")], checkpointer=InMemorySaver())
    agent.invoke(user("ada@example.org"), thread())
    history = list(agent.get_state_history(thread()))
    return {"keys": sorted(history[0].values), "raw": sum("ada@example.org" in str(state.values) for state in history)}


def probe_update_for_clean_input() -> object:
    """What does `PIIMiddleware` stream as its update when the input is clean?"""
    updates = create_agent(replying("done"), middleware=[PIIMiddleware("email")]).stream(user(), stream_mode="updates")
    return [
        {node: change and sorted(change)} for update in updates for node, change in update.items() if node != "model"
    ]


def probe_ipv6_masks() -> object:
    """With `PIIMiddleware`, what does `strategy="mask"` leave of an IPv6 address?"""
    return sent("2001:db8::1 ::ffff:192.0.2.1", PIIMiddleware("ip", strategy="mask"))


def probe_nodes() -> object:
    """Which nodes does an agent with no tools have under `PIIMiddleware`?"""
    return list(create_agent(replying("done"), middleware=[PIIMiddleware("email")]).nodes)


def probe_ip_address_after_colons() -> object:
    """With `PIIMiddleware`, is an IPv4 address redacted that follows two numbers and colons, as in a log line?"""
    return sent("10:30:192.0.2.1", PIIMiddleware("ip"))


def probe_block_in_other_blocks() -> object:
    """With `PIIMiddleware`, does `strategy="block"` stop a user message whose address is outside its text?"""
    image = {"type": "image_url", "image_url": {"url": "https://example.org/photo?of=ada@example.org"}}
    return sent([image], PIIMiddleware("email", strategy="block"))


def probe_fields_of_user_message() -> object:
    """With `PIIMiddleware`, does a redacted user message keep its `additional_kwargs`?"""
    message = HumanMessage("ada@example.org", additional_kwargs={"sender": "ada@example.org"})
    agent = create_agent(replying("done"), middleware=[PIIMiddleware("email")])
    return agent.invoke({"messages": [message]})["messages"][0].additional_kwargs


def probe_detector_calls() -> object:
    """With `PIIMiddleware`, which texts does a detector function get when the agent is built anew for each turn?"""
    saver, scanned = InMemorySaver(), []

    def detector(text: str) -> list:
        scanned.append(text)
        return []

    for text in ("one", "two", "three"):
        middleware = [PIIMiddleware("name", detector=detector)]
        create_agent(replying("done"), middleware=middleware, checkpointer=saver).invoke(user(text), thread())
    return scanned


def probe_card_formats() -> object:
    """With `PIIMiddleware`, what is left of card numbers of each length and layout?"""
    numbers = {
        "13 digits": "4222222222222",
        "14 digits": "3056 930902 5904",
        "15 digits": "3782-822463-10005",
        "19 digits": "4111 1111 1111 1111 003",
        "Windows line break": "4111 1111\r\n1111 1111",
        "after another number": "2024 4111 1111 1111 1111",
        "order number": "5000000000005",
    }
    return {name: sent(number, PIIMiddleware("credit_card")) for name, number in numbers.items()}


if __name__ == "__main__":
    show(globals())
