"""The triggers in our record, held against the probes that show each change. No langgraph runs."""

import re

import pytest

from lgprobe.host.catalogue.plan import plan
from lgprobe.host.checks.threads.probes import discover as discover_threads
from lgprobe.host.common.settings import BUNDLE, Settings
from lgprobe.host.model.history import parse_triggers
from lgprobe.host.source.files import remembered, source_files
from lgprobe.host.source.reach import Libraries, module_name, outline
from lgprobe.host.source.scan import CODE
from lgprobe.host.source.triggers import Use, absent, uses, words_of
from lgprobe.host.source.vocabulary import ALWAYS, FEATURES, SUBGRAPH

pytestmark = pytest.mark.quick
PROBES = BUNDLE / "probes"
# Names of the stack that a trigger has and no probe does.
UNPROBED = """
BaseChatMessageHistory RunnableAssign RunnableMap RunnableParallel RunnableRetry convert_to_openai_data_block
convert_to_openai_image_block get_num_tokens_from_messages model_dump_json DEFAULT_SUMMARY_PROMPT detect_ip
get_sync_client on_tool_error InternalCallTransformer PlanningState WRITE_TODOS_SYSTEM_PROMPT
WRITE_TODOS_TOOL_DESCRIPTION detect_credit_card subtract_usage
"""


@pytest.fixture(scope="module")
def labelled():
    """Each probe with the triggers of one of its change points, of its hazard, or of its stored thread."""
    catalogue = plan(Settings())
    found = [(probe, probe.triggers) for probe in (*catalogue.probes, *discover_threads(Settings()))]
    found += [(probe, entry.triggers) for probe in catalogue.probes for entry in catalogue.histories[probe.id]]
    return [(probe, triggers) for probe, triggers in found if triggers]


@pytest.fixture(scope="module")
def probes_as_library():
    files = {module_name(name): PROBES / name for name in source_files(PROBES)}
    with remembered(Settings().cache, f"outlines {PROBES}", outline, CODE) as read_outline:
        yield Libraries(files, read_outline)


def test_a_probe_has_the_triggers_of_its_own_changes(labelled, probes_as_library):
    """The application is the probe's function and what that reaches, with no caller and no package to help it."""
    ruled_out = []
    for probe, triggers in labelled:
        functions = {probe.job.function, probe.job.function.replace("write_", "read_", 1)}
        reached = [probes_as_library.reach(f"{module_name(probe.topic)}.{name}") for name in functions]
        signs = {ALWAYS}.union(*(item.signs.union(*item.forwarded.values()) for item in reached))
        if any(item.graphs for item in reached) or signs & {"create_agent", "entrypoint"}:
            signs.add(SUBGRAPH)  # test_usage.py tests how one graph is told from two.
        if probe.area == "stored_threads":
            signs.add("BaseCheckpointSaver")  # The worker passes it in.

        def find(sign, signs=signs):
            return Use() if sign in signs else None

        if uses(triggers, find) is None:
            ruled_out.append(f"{probe.id} lacks {' or '.join(absent(triggers, find))}")
    assert len(labelled) > 500
    assert not ruled_out, "\n".join(ruled_out)


def test_every_feature_is_known(labelled):
    """A misspelt name would be absent from every project. A name that some probe has is spelt right."""
    probed = "\n".join((PROBES / name).read_text() for name in source_files(PROBES))
    features = {feature for _, triggers in labelled for alternative in triggers for feature in alternative}
    assert [name for name in features if words_of(name) is None] == []
    unknown = {word for name in features for word in words_of(name)} - {*re.findall(r"\w+", probed), *UNPROBED.split()}
    assert not unknown, " ".join(sorted(unknown))
    defined = {feature for text in FEATURES.values() for item in parse_triggers(text) for feature in item}
    assert [name for name in defined if words_of(name) is None] == []
