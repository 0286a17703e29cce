"""The few calls to GitHub's REST API that the watch needs."""

import json
import os
from collections.abc import Mapping
from dataclasses import dataclass, field
from http.client import HTTPException
from typing import Any
from urllib.error import HTTPError
from urllib.parse import quote, urlencode
from urllib.request import Request, urlopen

from lgprobe.host.common.errors import CouldNotCheck, WrongInput

MOST_BODY_CHARACTERS = 65_536
_TIMEOUT = 60
_VARIABLES = ("API_URL", "SERVER_URL", "REPOSITORY", "RUN_ID", "SHA", "REF_NAME", "TOKEN")


@dataclass(frozen=True, kw_only=True)
class Repository:
    api: str
    run_page: str
    commit: str  # What the workflow checked out.
    branch: str
    token: str = field(repr=False)

    def call(self, method: str, path: str, **fields: Any) -> Any:
        request = Request(f"{self.api}/{quote(path)}", method=method, headers={"Accept": "application/vnd.github+json"})
        request.add_unredirected_header("Authorization", f"Bearer {self.token}")
        if method != "GET":
            request.add_header("Content-Type", "application/json")
            request.data = json.dumps(fields).encode()
        elif fields:
            request.full_url += f"?{urlencode(fields)}"
        try:
            with urlopen(request, timeout=_TIMEOUT) as reply:
                return json.load(reply)
        except (OSError, HTTPException, ValueError) as error:
            # The error's own text can hold the token.
            cause = f"HTTP {error.code}" if isinstance(error, HTTPError) else type(error).__name__
            raise CouldNotCheck(
                f"GitHub refused {method} {path} ({cause}). Check the job's permissions, and that the repository "
                "lets GitHub Actions create pull requests."
            ) from None


def from_workflow() -> Repository:
    if missing := [f"GITHUB_{name}" for name in _VARIABLES if not os.environ.get(f"GITHUB_{name}")]:
        raise WrongInput(f"This command runs in a GitHub workflow, and needs {', '.join(missing)}.")
    api, server, name, run, commit, branch, token = (os.environ[f"GITHUB_{name}"] for name in _VARIABLES)
    return Repository(
        api=f"{api}/repos/{name}",
        run_page=f"{server}/{name}/actions/runs/{run}",
        commit=commit,
        branch=branch,
        token=token,
    )


def open_issue(repository: Repository, label: str) -> int | None:
    """The number of the open issue with this label. A title would not do: anyone can open an issue with ours."""
    listed = repository.call("GET", "issues", labels=label, state="open")
    return next((int(issue["number"]) for issue in listed if "pull_request" not in issue), None)


def propose(repository: Repository, branch: str, files: Mapping[str, str], title: str, body: str) -> bool:
    """Open a pull request, unless the branch has had one: a person may have added to it or turned it down."""
    owner = repository.api.split("/")[-2]
    if repository.call("GET", "pulls", head=f"{owner}:{branch}", state="all"):
        return False
    existing = repository.call("GET", f"git/matching-refs/heads/{branch}")
    if f"refs/heads/{branch}" not in [item["ref"] for item in existing]:
        base = repository.call("GET", f"git/commits/{repository.commit}")["tree"]["sha"]
        entries = [{"path": path, "mode": "100644", "type": "blob", "content": text} for path, text in files.items()]
        tree = repository.call("POST", "git/trees", base_tree=base, tree=entries)["sha"]
        commit = repository.call("POST", "git/commits", message=title, tree=tree, parents=[repository.commit])["sha"]
        repository.call("POST", "git/refs", ref=f"refs/heads/{branch}", sha=commit)
    repository.call("POST", "pulls", title=title, body=body, head=branch, base=repository.branch)
    return True
