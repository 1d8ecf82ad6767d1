"""Starts a Windows game. It is zipped onto the end of the game's .exe, which hands itself to Python."""

import ctypes
import io
import os
import runpy
import sys
import traceback
from pathlib import Path

_ERROR_ICON = 0x10

player = Path(sys.executable).parent
# The game does no linear algebra, so numpy's thread pool would only slow the start.
os.environ["OPENBLAS_NUM_THREADS"] = "1"
# Authorities that a room service's certificate is verified against, besides those that Windows has.
os.environ.setdefault("SSL_CERT_FILE", str(player / "Library" / "ssl" / "cacert.pem"))
# Or Windows would enlarge the window on a dense screen, and blur it.
os.environ.setdefault("SDL_WINDOWS_DPI_AWARENESS", "permonitorv2")

# With no console and no pipe, what went wrong would be lost, so it is shown in a box.
unseen = io.StringIO()
sys.stderr = sys.stderr or unseen
try:
    runpy.run_path(str(player / "main.pyc"), run_name="__main__")
except SystemExit as end:
    code = end.code
except Exception:
    traceback.print_exc()
    code = 1
if code and unseen.getvalue():
    ctypes.windll.user32.MessageBoxW(None, unseen.getvalue()[-2000:], Path(sys.argv[0]).stem, _ERROR_ICON)
sys.exit(code)
