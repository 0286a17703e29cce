"""`lgprobe publish`: a watch's result as one rolling issue and a pull request. It runs no langgraph."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from lgprobe.host.catalogue.draft import draft_of
from lgprobe.host.common.errors import Status, WrongInput
from lgprobe.host.common.files import write_text
from lgprobe.host.common.settings import Settings
from lgprobe.host.model.document import Block, Bullets, CodeBlock, Document, Link, Paragraph
from lgprobe.host.model.phrases import some
from lgprobe.host.model.result import CheckResult
from lgprobe.host.model.stack import subject_of
from lgprobe.host.model.verdict import Answer, decide
from lgprobe.host.output.markdown import to_markdown
from lgprobe.host.workflows import report
from lgprobe.host.workflows.watch import github, handover
from lgprobe.host.workflows.watch.github import Repository
from lgprobe.host.workflows.watch.handover import Handover

LABEL = "langgraph-watch"
_REPORTS = Path("reports")
_BEFORE_MERGING = (
    "Read each new change point, and give it an `impact` and a `note`. The tests fail until you have.",
    "Read the run's blind spots and what `explore` found, and add probes for what the catalogue missed.",
    "Move the newest patch in `expectations/matrix.yaml`.",
    "Run `nox -s report`, and commit the result.",
)


def publish(folder: Path, settings: Settings) -> Answer:
    """Drift has an issue to tell of it, so only "could not check" fails the job."""
    repository, found = github.from_workflow(), handover.read(folder)
    try:
        files = _with_report(found.files, settings) if found.files else None
    except WrongInput as error:
        files, found = None, Handover(status=Status.COULD_NOT_CHECK, lines=(f"Could not check: {error}", *found.lines))
    done = list(_roll_issue(repository, found))
    if files:
        names = [f"{subject_of(name)} {name.rpartition('==')[2]}" for name in found.proposed]
        title, branch = f"Record {some(names)}", f"watch/{names[-1].replace(' ', '-')}"
        body = _proposal_body(repository.run_page)
        opened = github.propose(repository, branch, files, title, body)
        done.append(f"Opened a pull request: {title}." if opened else f"A pull request was opened earlier: {title}.")
    failures = () if found.status <= Status.REVIEW else ("The watch could not check.",)
    document = Document(headline=done[0], blocks=[Bullets(items=done[1:])])
    return Answer(verdict=decide([CheckResult(check="watch", failures=failures)]), document=document)


def _proposal_body(run_page: str) -> str:
    opening = ("These pins and expectations come from ", Link("a scheduled run", run_page), ". Before you merge:")
    return to_markdown(Document(headline="", blocks=[Paragraph(opening), Bullets(items=_BEFORE_MERGING)]))


def _with_report(proposed: Mapping[str, str], settings: Settings) -> dict[str, str]:
    """The proposed files, and the report rendered from them here. Rendering loads each of them strictly."""
    with draft_of(settings.expectations_folder) as draft:
        for name, text in proposed.items():
            write_text(draft / name, text)
        pages = report.pages(_REPORTS, replace(settings, expectations=draft))
    if not settings.expectations_folder.is_relative_to(Path.cwd().resolve()):
        raise WrongInput("Run this from the top of the checkout that holds the expectations.")
    home = settings.expectations_folder.relative_to(Path.cwd().resolve())
    files = {home / name: text for name, text in proposed.items()} | pages
    return {path.as_posix(): text for path, text in files.items()}


def _roll_issue(repository: Repository, found: Handover) -> Iterator[str]:
    number = github.open_issue(repository, LABEL)
    news = "drift to review" if found.status is Status.REVIEW else "could not check"
    fields = {"title": f"LangGraph watch: {news}", "body": issue_body(found.lines, repository.run_page)}
    if found.status is Status.CLEAR:
        if number:
            repository.call("PATCH", f"issues/{number}", state="closed", state_reason="completed")
        yield f"Nothing to review. Closed issue {number}." if number else "Nothing to review."
    elif number:
        repository.call("PATCH", f"issues/{number}", **fields)
        yield f"Updated issue {number}: {news}."
    else:
        yield f"Opened issue {repository.call('POST', 'issues', labels=[LABEL], **fields)['number']}: {news}."


def issue_body(lines: Sequence[str], run_page: str) -> str:
    """The lines in a code block, where nothing is a mention, a link or markup, cut to GitHub's limit."""
    whole = "\n".join(lines)
    length = min(len(whole), github.MOST_BODY_CHARACTERS)
    while True:
        opening = " has the whole report. Each run rewrites this issue, and a clean run closes it."
        blocks: list[Block] = [
            Paragraph((Link("The latest run", run_page), opening)),
            CodeBlock(whole[:length], "text"),
            Paragraph("Cut to fit. The run's summary has the rest." if length < len(whole) else ""),
        ]
        body = to_markdown(Document(headline="", blocks=blocks))
        if len(body.encode()) <= github.MOST_BODY_CHARACTERS:  # In bytes, which is the stricter reading.
            return body
        length = length * 9 // 10
