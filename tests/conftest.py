import os

import pytest
from hypothesis import HealthCheck, settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")

# Tests start lgprobe hundreds of times, and without bytecode each start takes seconds.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)


@pytest.fixture
def postgres():
    """The DSN of a throw-away server."""
    if dsn := os.environ.get("LGPROBE_TEST_POSTGRES"):
        return dsn
    (pytest.fail if os.environ.get("CI") else pytest.skip)("No server: set LGPROBE_TEST_POSTGRES, as .ci/run does.")
