import os
import subprocess
import sys
from pathlib import Path

import pytest

SCREEN = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-noreset", "-nolisten", "tcp"]


@pytest.mark.parametrize("scale", ["1.25", "1.5", "2"])
def test_the_window_fits_art_is_crisp_and_clicks_land_at_any_scale(scale, tmp_path):
    """Qt reads the scale once, so each has a process."""
    checks = [
        Path(__file__).with_name("scaled.py"),
        "-p",
        "no:cacheprovider",
        f"--basetemp={tmp_path / 'run'}",
    ]
    with subprocess.Popen(SCREEN, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as screen:
        try:
            scaled = os.environ | {
                "DISPLAY": f":{screen.stdout.readline().strip()}",
                "QT_SCALE_FACTOR": scale,
            }
            command = [sys.executable, "-P", "-m", "pytest", "--tb=short", *checks]
            ran = subprocess.run(command, env=scaled, capture_output=True, text=True, timeout=600)
        finally:
            screen.terminate()
    assert ran.returncode == 0, ran.stdout + ran.stderr
