"""Playbench works from a fresh clone, and when installed away from its sources."""

import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
from uv import find_uv_bin

ROOT = Path(__file__).parent.parent


def call(*command, cwd, **environment):
    inherited = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        command, cwd=cwd, env=inherited | environment, capture_output=True, encoding="utf-8"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done


@pytest.fixture(scope="module")
def repository(tmp_path_factory):
    """A git repository of the working tree as it is now, committed or not."""
    folder = tmp_path_factory.mktemp("repository")
    settings = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_DIR": str(folder / ".git"), "GIT_WORK_TREE": str(ROOT)}
    call("git", "init", cwd=folder)
    call("git", "add", "--all", cwd=ROOT, **settings)
    call("git", "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "Test", cwd=ROOT, **settings)
    return folder


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_playbench_creates_plays_and_exports_a_game(source, repository, tmp_path):
    uv, package = find_uv_bin(), f"git+{repository.as_uri()}"
    if source == "wheel":
        call(uv, "build", "--wheel", "--out-dir", tmp_path, ROOT, cwd=tmp_path)
        (package,) = tmp_path.glob("*.whl")
    call(uv, "venv", "--python", sys.executable, "env", cwd=tmp_path)
    call(
        uv,
        "pip",
        "install",
        "--python",
        tmp_path / "env",
        "--constraints=requirements.txt",
        package,
        cwd=ROOT,
    )

    def playbench(*arguments):
        return call(tmp_path / "env" / "bin" / "playbench", *arguments, cwd=tmp_path).stdout

    playbench("new", "my game", "--template", "arcade")
    played = json.loads(playbench("run", "my game", "--ticks", "60", "--json"))
    executable = tmp_path / json.loads(playbench("export", "my game", "--out", "out", "--json"))["path"]
    assert played["tick"] == 60
    assert json.loads(call(executable, "--headless", "--ticks", "60", cwd="/", PATH="").stdout) == played
    playbench("new", "towers", "--template", "defense")
    battles = json.loads(playbench("balance", "towers", "--json"))["battles"]
    assert {each["map"]: each["won"] for each in battles} == {"crossing": True, "meadow": True}


def test_a_fresh_clone_sets_itself_up_once_even_when_started_twice(repository, tmp_path):
    clone = tmp_path / "clone [é] 1"
    call("git", "clone", repository, clone, cwd=tmp_path)
    (tmp_path / "workbench.py").write_text("raise SystemExit('wrong module')")

    def check_sample(_):
        return call(clone / "run", "check", f"{clone.name}/projects/pyramid", "--json", cwd=tmp_path)

    with ThreadPoolExecutor() as pool:
        first_two = list(pool.map(check_sample, range(2)))
    assert [list(json.loads(each.stdout)) for each in first_two] == [["problems"], ["problems"]]
    assert sum("installing the Python packages" in each.stderr for each in first_two) == 1
    assert check_sample(None).stderr == ""
    assert call("git", "status", "--porcelain", cwd=clone).stdout == ""
