import pytest

from tests.service.hosting import Host, running_postgres


@pytest.fixture(scope="session")
def postgres():
    with running_postgres() as cluster:
        yield cluster


@pytest.fixture(scope="session", params=["sqlite", "postgresql"])
def new_database(request):
    """Makes the `--database` of an empty database, which for SQLite is no text at all."""
    return str if request.param == "sqlite" else request.getfixturevalue("postgres").new_database


@pytest.fixture(scope="session")
def host(new_database, tmp_path_factory):
    """A service on each database, shared by all tests. Make your own members, rooms and game ids in it."""
    folder = tmp_path_factory.mktemp("service")
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(folder / "state"))
        started = Host(folder / "data", new_database(), "--limit", "stranger_rate=1000").start()
    yield started
    started.__exit__()
