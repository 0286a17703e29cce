"""Import the library once, then run each group of jobs that the host sends in a forked child.

One JSON value a line. The host sends the settings, and gets `{"ready": ...}`. For each group that
it then sends, it gets `{"result": ...}` for the jobs in order, and `{"ended": status}`, which comes
early if the child died, left a thread running or changed its copy of the user's project. A line
from the host during a group kills the child; the end of input kills the child and the worker.
Without `fork`, a worker runs one group. Each result names the modules that its job `imported`, and
the host may ask for some of those to be imported before the next group's fork.
"""

from __future__ import annotations

import contextlib
import functools
import gc
import importlib
import importlib.util
import json
import os
import select
import shutil
import signal
import sys
import tempfile
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any, BinaryIO, NoReturn

from lgprobe.worker import affinity, bytecode, inventory, network, normalise, postgres
from lgprobe.worker.observe import explain, load, observe

_THREAD_GRACE = 0.1
_BULK = 40
_FIRST_VARIABLES = dict(os.environ)

Send = Callable[[object], None]


def serve() -> NoReturn:
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)

    def send(message: object) -> None:
        # The first line break ends whatever a killed child left half written.
        replies.write(b"\n" + json.dumps(message).encode() + b"\n")
        replies.flush()

    settings = json.loads(requests.readline())
    os.chdir(scratch := settings["scratch"])
    send({"ready": _prepare(settings)})
    os.dup2(nowhere, 2)
    gc.freeze()
    gc.set_threshold(50_000)
    gc.enable()
    while line := requests.readline():
        if (group := json.loads(line)) is None:
            continue  # A request to stop that came after the child had ended.
        if not (settings["fork"] and hasattr(os, "fork")):
            threading.Thread(target=_exit_on_input, args=(requests,), daemon=True).start()
            _run_group(group, send)
            break
        _preload_for(group, settings["subject"])
        status = _run_forked(group, send, requests)
        with contextlib.suppress(OSError):  # The host was killed, so the input has ended too.
            send({"ended": status})
    shutil.rmtree(scratch, ignore_errors=True)  # The host may have been killed.
    os._exit(0)


def _prepare(settings: dict[str, Any]) -> dict[str, Any]:
    normalise.add_masks({**settings["masks"], os.getcwd(): "<scratch>", sys.prefix: "<environment>"})
    if not settings["network"]:
        network.refuse_connections()
    installed = inventory.installed()
    sys.path[:0] = settings["paths"]
    broken = _preload(settings["preload"], settings["subject"])
    return {**installed, "broken": broken, "strays": inventory.strays(settings["subject"])}


def _preload_for(group: dict[str, Any], subject: str) -> None:
    if group["confinement"]:
        importlib.import_module("lgprobe.worker.own_code.confinement")
    if group["preload"] and group["confinement"] and not group["confinement"]["network"]:
        from lgprobe.worker.own_code import drivers

        drivers.refuse_connections()  # A library that is imported now may keep a driver's `connect` for later.
    _preload(group["preload"], subject)
    gc.freeze()


def _preload(modules: list[str], subject: str) -> dict[str, str]:
    """Returns those that could not be imported, and why."""
    broken = {}
    for name in modules:
        try:
            if _may_preload(name.partition(".")[0], subject):
                importlib.import_module(name)
        except Exception as error:
            broken[name] = explain(error)
    return broken


def _may_preload(package: str, subject: str) -> bool:
    """The user's own modules, such as an editable install, must not run before the process is confined."""
    if package == subject or package in sys.modules or not (spec := importlib.util.find_spec(package)):
        return True
    places = spec.submodule_search_locations or ([str(spec.origin)] if spec.has_location else [])
    return all(place.startswith(tuple(bytecode.ROOTS)) for place in places)


def _exit_on_input(requests: BinaryIO) -> None:
    requests.readline()
    os._exit(1)


def _run_forked(group: dict[str, Any], send: Send, requests: BinaryIO) -> int:
    ended, alive = os.pipe()
    child = os.fork()
    if child == 0:
        try:
            os.setpgid(0, 0)
            _run_group(group, send)
        finally:
            os._exit(0)
    os.close(alive)
    with contextlib.suppress(OSError):
        os.setpgid(child, child)
    # The pipe closes when the child ends, unless a process that it started lives on: hence the polling.
    reaped = status = 0
    while not reaped and not select.select([requests.fileno(), ended], [], [], 0.2)[0]:
        reaped, status = os.waitpid(child, os.WNOHANG)
    with contextlib.suppress(OSError):
        os.killpg(child, signal.SIGKILL)
    os.close(ended)
    return os.waitstatus_to_exitcode(status if reaped else os.waitpid(child, 0)[1])


def _run_group(group: dict[str, Any], send: Send) -> None:
    process, before = os.getpid(), set(threading.enumerate())
    known_modules = len(sys.modules)
    if group["confinement"]:
        results = _run_confined(group["jobs"], group["confinement"])
    else:
        results = _run_in_empty_folders(group["jobs"])
    for job, (result, needs_new_process) in zip(group["jobs"], results, strict=True):
        if os.getpid() != process:
            return  # The job forked, and this is its child.
        left_a_thread = not job["keeps_process"] and _left_a_thread(before)
        last = needs_new_process or left_a_thread
        # An import may be what started the thread, and a process with threads must not fork.
        imported = list(sys.modules)[known_modules:] if len(sys.modules) > known_modules and not left_a_thread else []
        known_modules = len(sys.modules)
        send({"result": result, "last": last, "imported": imported})
        if last:
            return


def _run_in_empty_folders(jobs: list[dict[str, Any]]) -> Iterator[tuple[dict[str, Any], bool]]:
    scratch = os.getcwd()
    # A short list may be a probe's repeats, which have to meet the races of many cores.
    in_bulk = len(jobs) >= _BULK and all(job["one_core"] for job in jobs)
    for job in affinity.on_one_core(jobs) if in_bulk else jobs:
        os.chdir(folder := tempfile.mkdtemp(dir=scratch))
        normalise.add_masks({folder: "<scratch>"})
        result = observe(functools.partial(_find, job), job["needs"])
        del normalise.MASKS[folder]
        yield result, False


def _run_confined(jobs: list[dict[str, Any]], orders: dict[str, Any]) -> Iterator[tuple[dict[str, Any], bool]]:
    from lgprobe.worker.own_code.confinement import Confinement

    confinement = Confinement(orders, _FIRST_VARIABLES)
    for job in jobs:
        result = confinement.checked(observe(functools.partial(_find, job), job["needs"]))
        yield result, job is jobs[-1] or (not job["keeps_process"] and confinement.has_left_traces())


def _find(job: dict[str, Any]) -> Callable[[], Any]:
    postgres.give(job["postgres"])
    return functools.partial(getattr(load(job["source"]), job["function"]), *job["arguments"])


def _left_a_thread(before: set[threading.Thread]) -> bool:
    deadline = time.monotonic() + _THREAD_GRACE
    while True:
        frames = sys._current_frames()
        # A pool's idle thread waits in `_worker`, and langchain-core keeps one such pool for good.
        running = [frames[t.ident] for t in threading.enumerate() if t not in before and t.ident in frames]
        if all(frame.f_code.co_name == "_worker" for frame in running):
            return False
        if time.monotonic() > deadline:
            return True
        time.sleep(0.0005)
