"""Finding the package behind a change, with made-up trials."""

import pytest

from lgprobe.host.common.settings import Settings
from lgprobe.host.model.environment import Environment
from lgprobe.host.running.blame import blame
from lgprobe.host.running.job import Job
from lgprobe.host.running.runner import Column
from made_up import saw

pytestmark = pytest.mark.quick


@pytest.mark.parametrize("moving", [{}, {"langsmith": "2"}, {"langgraph": "2", "langsmith": "2"}])
def test_a_package_that_has_gone_is_blamed_and_not_what_moved_beside_it(moving):
    def observer(environment, jobs, settings):
        return Column(
            environment=environment, observations={job.id: saw("orjson" in environment.packages) for job in jobs}
        )

    kept, jobs = {"langgraph": "1", "langsmith": "1"}, [Job(id="a", source="", function="")]
    old = observer(Environment(label="old", python="3.11", packages={**kept, "orjson": "3", "idle": "1"}), jobs, None)
    new = observer(Environment(label="new", python="3.11", packages={**kept, **moving}), jobs, None)
    assert blame(old, new, jobs, Settings(), observer=observer) == {"a": ["orjson"]}
