import os
import subprocess
import sys

import pytest

from tests.disks import ROOT
from tests.fuzz import harness
from tests.fuzz.__main__ import GROUPS


@pytest.mark.parametrize("group", GROUPS)
def test_every_damaged_input_gives_a_result_or_a_located_message(group):
    done = subprocess.run(
        [sys.executable, "-m", "tests.fuzz", group],
        cwd=ROOT,
        env=os.environ | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"},
        capture_output=True,
        encoding="utf-8",
        errors="replace",
    )
    assert done.returncode == 0 and " inputs in " in done.stdout, done.stdout + done.stderr


def test_the_harness_reports_a_crash_a_hang_and_a_refusal_that_says_nothing(monkeypatch):
    def read(given):
        while given == "hang":
            pass
        raise {"crash": KeyError(given), "mute": ValueError(), "clear": ValueError(given)}[given]

    monkeypatch.setattr(harness, "SECONDS", 0.2)
    parser = harness.Parser("toy", [], read, ValueError)
    assert type(harness.fault_of(parser, "hang")) is harness.Hang
    monkeypatch.undo()
    found = [type(harness.fault_of(parser, each)) for each in ("crash", "mute", "clear")]
    assert found == [KeyError, ValueError, type(None)]
