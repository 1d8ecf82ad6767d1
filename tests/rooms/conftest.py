import pytest

from tests.service.conftest import host, new_database, postgres  # noqa: F401
from tests.service.hosting import Host


@pytest.fixture(scope="session")
def service(tmp_path_factory):
    """On SQLite alone, for what no database bears on. Its limits allow for clocks that race."""
    folder = tmp_path_factory.mktemp("service")
    limits = "--limit", "stranger_rate=10000", "--limit", "member_rate=10000"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(folder / "state"))
        started = Host(folder / "data", "", *limits).start()
    yield started
    started.__exit__()
