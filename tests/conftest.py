import os

import pytest
from hypothesis import HealthCheck, settings

pytest_plugins = ["tests.leaks", "tests.postgres"]

# The same examples on every run, and no clock: a loaded machine must not fail a test.
settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=[HealthCheck.too_slow]
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def _clean_environment(tmp_path_factory):
    """No test sees the developer's own settings, writes to their data folder or calls their local model."""
    with pytest.MonkeyPatch.context() as patch:
        for name in list(os.environ):
            if name == "PORT" or (name.startswith("SHOWROUND_") and not name.startswith("SHOWROUND_TEST_")):
                patch.delenv(name)
        patch.setenv("SHOWROUND_MODEL__PROBE", "[]")
        patch.setenv("XDG_DATA_HOME", str(tmp_path_factory.mktemp("user-data")))
        yield


@pytest.fixture
def anyio_backend():
    return "asyncio"
