"""Refuse connections by the common drivers that are written in C or Rust, and so never use Python's `socket`."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from types import ModuleType
from typing import Any

from lgprobe.worker.network import only_for_postgres, refuse
from lgprobe.worker.own_code.importing import when_imported

_GRPC_CALLS = [f"{sends}{gets}MultiCallable" for sends in ("Unary", "Stream") for gets in ("Unary", "Stream")]
_LOOP_METHODS = ("create_connection", "create_unix_connection", "create_datagram_endpoint", "sock_connect")

# By module, what connects. A client that connects lazily can still be created, as many programs do on import.
CONNECTING: dict[str, Sequence[str]] = {
    "psycopg": ["connect", "Connection.connect", "AsyncConnection.connect"],
    "psycopg2": ["_connect"],
    "uvloop": [f"Loop.{name}" for name in (*_LOOP_METHODS, "getaddrinfo")],
    "MySQLdb.connections": ["Connection.__init__"],
    "mysql.connector.connection_cext": ["CMySQLConnection._open_connection"],
    "mariadb.connections": ["Connection.__init__"],
    "pyodbc": ["connect"],
    "pymssql": ["connect"],
    "oracledb": ["connect", "create_pool"],
    "cx_Oracle": ["connect"],
    "grpc._channel": [
        "Channel.subscribe",
        *(f"_{call}.{method}" for call in _GRPC_CALLS for method in ("__call__", "with_call", "future")),
    ],
    "grpc.aio._channel": ["Channel.get_state", *(f"{call}.__call__" for call in _GRPC_CALLS)],
    "pycurl": ["Curl.perform", "Curl.perform_rb", "Curl.perform_rs", "CurlMulti.add_handle"],
    "curl_cffi": ["Curl.perform", "AsyncCurl.add_handle"],
    "primp": ["Client.request", "Client.get", "Client.post"],
    "confluent_kafka": ["Producer.__init__", "Consumer.__init__"],
    "zmq": ["Socket.connect"],
}


@functools.cache  # Once is enough, also for a process that is forked afterwards.
def refuse_connections() -> None:
    when_imported(CONNECTING, _patch)


def _patch(name: str, module: ModuleType) -> None:
    for path in CONNECTING[name]:
        class_name, _, attribute = path.rpartition(".")
        owner: Any = getattr(module, class_name, None) if class_name else module
        if owner is None or not hasattr(owner, attribute):
            continue  # Another version of the driver.
        if name == "psycopg":
            setattr(owner, attribute, staticmethod(only_for_postgres(getattr(owner, attribute))))
            continue
        try:
            setattr(owner, attribute, refuse)
        except TypeError:  # A class written in C cannot be changed, so a subclass takes its place.
            setattr(module, class_name, type(class_name, (owner,), {attribute: refuse}))
