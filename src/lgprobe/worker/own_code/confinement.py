"""Run the user's code on a copy of their project. The host makes the copy; see `lgprobe.host.running.project_copy`."""

from __future__ import annotations

import os
import sys
import tempfile
from collections.abc import Mapping
from typing import Any

from lgprobe.worker import network, normalise
from lgprobe.worker.own_code import children, origins, secrets, writes
from lgprobe.worker.own_code.copied import REDIRECTS, Changes, in_copy

HOME_VARIABLES = ("HOME", "USERPROFILE", "TMPDIR", "TEMP", "TMP")


class Confinement:
    """Confines this process for the rest of its life."""

    def __init__(self, orders: Mapping[str, Any], first_variables: Mapping[str, str]) -> None:
        scratch = os.getcwd()
        top = orders["top"]
        self._changes = Changes(top, is_announced=not orders["writes"])
        REDIRECTS[orders["root"]] = orders["copy"]
        _import_from_copy()
        os.chdir(in_copy(orders["workdir"], default=orders["copy"]))
        self._workdir = os.getcwd()

        # What an earlier run left in its home or temporary folder must not reach this one.
        home = self._home = tempfile.tempdir = tempfile.mkdtemp(dir=scratch)
        origins.watch(first_variables, ours=HOME_VARIABLES)
        os.environ.update({name: home for name in HOME_VARIABLES if os.environ.get(name) == scratch})
        normalise.add_masks({top: orders["real_top"], home: "<scratch>"})

        rules = children.Rules(
            scratch=scratch, refusals=orders["refusals"], may_connect=orders["network"], may_write=orders["writes"]
        )
        children.enforce(rules, before_change=self._changes.expect)

    def checked(self, result: dict[str, Any]) -> dict[str, Any]:
        """The result of a job as it may leave the worker. A refused write fails it, even if the code caught that."""
        if refused := writes.take_refusals():
            result = {"kind": "failed", "detail": writes.explain_refusals(refused)}
        elif result["kind"] == "raised" and (network.was_refused.is_set() or result["value"] == "NetworkRefused"):
            # It would raise the same in every environment, and so pass for unchanged.
            detail = (
                result["detail"] if result["value"] == "NetworkRefused" else f"{result['detail']}; {network.REFUSAL}"
            )
            result = {"kind": "failed", "detail": detail}
        network.was_refused.clear()
        if "detail" in result:
            result["detail"] = secrets.masked_error(result["detail"])
        return secrets.without_address_passwords(result, compared=True)  # type: ignore[no-any-return]

    def has_left_traces(self) -> bool:
        """Whether the next job would start from other files, or in another folder, than the first did."""
        return bool(os.listdir(self._home)) or os.getcwd() != self._workdir or self._changes.are_there()


def _import_from_copy() -> None:
    sys.path[:] = map(in_copy, sys.path)
    # An editable install by setuptools maps package names to folders, without `sys.path`.
    for name in (getattr(finder, "__module__", "") for finder in sys.meta_path):
        if name.startswith("__editable___") and isinstance(
            folders := getattr(sys.modules[name], "MAPPING", None), dict
        ):
            folders.update({package: in_copy(folder) for package, folder in folders.items()})
