import atexit
import gc
import os
import subprocess

import pytest
from hypothesis import HealthCheck, settings
from hypothesis.internal.conjecture import providers
from pytestqt.qtbot import QtBot

from workbench.model.templates import create_project, templates

settings.register_profile(
    "quick",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=int(os.environ.get("EXAMPLES", "60")),
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("quick")
# Hypothesis also draws on the constants of whatever modules are loaded, so examples would depend on other tests.
providers._get_local_constants = providers.Constants
for wait in (QtBot.waitUntil, QtBot.waitSignal, QtBot.waitActive, QtBot.waitExposed):
    wait.__kwdefaults__["timeout"] = 30_000  # the machine may be busy
os.environ["SDL_AUDIODRIVER"] = "dummy"  # tests make no noise


def pytest_configure(config):
    """Tests that run side by side each need a screen of their own, since a screen has one focus and one pointer."""
    if hasattr(config, "workerinput"):
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1600x1000x24", "-noreset", "-nolisten", "tcp"]
        screen = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True)
        os.environ["DISPLAY"] = f":{screen.stdout.readline().strip()}"
        atexit.register(screen.terminate)


@pytest.fixture(autouse=True)
def fresh_user_folders(tmp_path_factory, monkeypatch):
    """Settings and journals start empty. The cache is shared, so the player is fetched once."""
    home = tmp_path_factory.mktemp("user")
    for name in ("CONFIG", "STATE", "DATA"):
        monkeypatch.setenv(f"XDG_{name}_HOME", str(home / name.lower()))
    monkeypatch.setenv("XDG_DOCUMENTS_DIR", str(home / "documents"))


@pytest.fixture
def new_folder(tmp_path):
    """Makes a project from a template, at a path that would trip careless code."""

    def make(template="blank", name="my [gämé] 1"):
        create_project(tmp_path / name, templates()[template])
        return tmp_path / name

    return make


@pytest.fixture(scope="session")
def themed_app(qapp):
    from PySide6.QtCore import Qt

    from workbench.widgets import theme

    qapp.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
    theme.apply(qapp)
    return qapp


@pytest.fixture
def open_bench(themed_app, qtbot, new_folder):
    """Opens the real window: on a new project from a template, on a folder, or with None on the welcome page."""
    from tests.driver import Driver

    drivers = []

    def open_(template="blank"):
        drivers.append(Driver(qtbot, new_folder(template) if isinstance(template, str) else template))
        return drivers[-1]

    yield open_
    for driver in drivers:
        driver.finish()
    gc.collect()


@pytest.fixture
def heard(tmp_path, monkeypatch):
    """The file that this process's sound goes to."""
    import pygame

    from tests.hearing import disk_audio

    pygame.quit()
    for name, value in disk_audio(tmp_path / "heard.raw").items():
        monkeypatch.setenv(name, value)
    yield tmp_path / "heard.raw"
    pygame.quit()
