"""Subagents that run in the background on a server. A stand-in in the same process answers for it."""

import json
import sys
from pathlib import Path
from typing import Any
from unittest import mock

import httpx
from deepagents import create_deep_agent
from langgraph_sdk.client import SyncLangGraphClient

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))
from kit import show
from kit.deep import GO, Planned, calls

COUNTER = {"name": "counter", "description": "Counts.", "graph_id": "counter", "url": "http://example.org"}
START = calls("start_async_task", description="count", subagent_type="counter")


def after_start(call: Any, thread_status: str = "idle") -> tuple[list[httpx.Request], dict[str, Any]]:
    """The requests and the final state of an agent that starts a task, whose run succeeds, and makes one more call."""
    requests = []
    run = {"run_id": "r1", "status": "success"}
    thread = {"thread_id": "t1", "status": thread_status, "values": {"messages": [{"type": "ai", "content": "three"}]}}

    def respond(request: httpx.Request) -> httpx.Response:
        requests.append(request)
        found = run if "/runs" in request.url.path else thread
        is_list = request.url.path.endswith("/runs" if request.method == "GET" else "/search")
        return httpx.Response(200, json=[found] if is_list else found)

    client = SyncLangGraphClient(httpx.Client(base_url=COUNTER["url"], transport=httpx.MockTransport(respond)))
    with mock.patch("deepagents.middleware.async_subagents.get_sync_client", return_value=client):
        return requests, create_deep_agent(Planned(replies=[START, call, "done"]), subagents=[COUNTER]).invoke(GO)


def probe_start_and_update() -> object:
    """Which input and strategy is the server sent when a task is started and then updated?"""
    requests, _ = after_start(calls("update_async_task", "c2", task_id="t1", message="again"))
    bodies = [json.loads(item.content) for item in requests if item.method == "POST" and "/runs" in item.url.path]
    return [{key: body.get(key) for key in ("input", "multitask_strategy")} for body in bodies]


def probe_status() -> object:
    """Which status does a task get when its run has ended, and when its thread is paused at an interrupt?"""
    check = calls("check_async_task", "c2", task_id="t1")
    return {name: after_start(check, name)[1]["async_tasks"]["t1"]["status"] for name in ("idle", "interrupted")}


def probe_cancel_and_list() -> object:
    """Which status does a task get when it is cancelled, and when tasks are listed after its run has ended?"""
    wanted = {"cancel": calls("cancel_async_task", "c2", task_id="t1"), "list": calls("list_async_tasks", "c2")}
    return {name: after_start(call)[1]["async_tasks"]["t1"]["status"] for name, call in wanted.items()}


if __name__ == "__main__":
    show(globals())
