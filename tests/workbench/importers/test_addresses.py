"""Archives from HTTPS addresses, and importing in the window."""

import threading
import time

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QLineEdit

from tests.certificates import certificate
from tests.workbench.importers.archives import EXAMPLE, contents, sending, serving
from workbench.cli import main
from workbench.importers import download

GOOD = sending(EXAMPLE.read_bytes())


@pytest.fixture
def trusted(tmp_path, monkeypatch):
    monkeypatch.setenv("SSL_CERT_FILE", str(pem := certificate(tmp_path / "trusted.pem")))
    return pem


@pytest.fixture
def refusal(new_folder, capsys):
    """Why an address is not imported. Nothing changes, and its secret is not repeated."""
    before = contents(folder := new_folder())

    def refusal(address):
        assert main(["import", str(folder), f"{address}/hush?token=hush", "--json"]) == 1
        said = "".join(capsys.readouterr())
        assert contents(folder) == before and "hush" not in said
        return said

    return refusal


def test_an_address_is_followed_and_its_secrets_are_neither_kept_nor_passed_on(trusted, new_folder):
    with (
        serving(trusted, GOOD) as (there, second),
        serving(trusted, sending(status=302, Location=f"{there}/é")) as (here, first),
    ):
        address = here.replace("//", "//ann:hush@") + "/hush.json?token=hush#hush"
        assert main(["import", str(folder := new_folder()), address]) == 0
    assert (first, second) == ([("/hush.json?token=hush", "Basic YW5uOmh1c2g=")], [("/%C3%A9", None)])
    assert "source: 127.0.0.1\n" in (folder / "provenance/The Ferry Bell.yaml").read_text("utf-8").replace(
        '"', ""
    )
    assert not any(b"hush" in content for content in contents(folder).values())


@pytest.mark.parametrize("redirected", [False, True])
@pytest.mark.parametrize("cause", ["https", "certificate"])
def test_plain_http_and_unknown_certificates_are_never_asked(trusted, refusal, tmp_path, cause, redirected):
    pem = certificate(tmp_path / "unknown.pem") if cause == "certificate" else None
    with (
        serving(pem, GOOD) as (there, asked),
        serving(trusted, sending(status=301, Location=there)) as (here, _),
    ):
        assert cause in refusal(here if redirected else there).lower() and not asked


def test_a_certificate_for_another_name_is_refused(trusted, refusal):
    with serving(trusted, GOOD) as (address, asked):
        assert "mismatch" in refusal(address.replace("127.0.0.1", "localhost")) and not asked


def _without_end(handler):
    handler.wfile.write(b"HTTP/1.0 200 OK\r\n\r\n")
    while True:
        handler.wfile.write(b" " * 65536)


def _dripping(handler):
    while True:
        handler.wfile.write(b"H")
        time.sleep(0.02)


@pytest.mark.parametrize(
    ("answer", "cause"),
    [
        (sending(status=404), "status 404"),
        (sending(status=302, Location="/hush"), "more than 5 times"),
        (sending(b"{", Content_Length=9), "cut before its end"),
        (sending(b"{", Content_Length=1 << 40), "16 MB"),
        (sending(b"<html>"), "not JSON"),
        (_without_end, "16 MB"),
        (_dripping, "did not arrive"),
    ],
)
def test_a_bad_answer_is_explained(trusted, refusal, monkeypatch, answer, cause):
    if answer is _dripping:
        monkeypatch.setattr(download, "SECONDS", 0.5)
    with serving(trusted, answer) as (address, _):
        assert cause in refusal(address)


def test_the_file_menu_imports_an_address_in_one_undo_step_while_the_window_goes_on(trusted, open_bench):
    bench, alive = open_bench(), threading.Event()
    before = {path: each.data for path, each in bench.project.documents.items()}

    def patient(handler):
        alive.clear()
        (GOOD if alive.wait(20) else sending(status=500))(handler)

    def fill_in(dialog):
        assert not dialog.ok.isEnabled()
        dialog.findChild(QLineEdit).setFocus()
        bench.type(f"{address}/?token=hush")
        bench.press_button("Import")

    (heartbeat := QTimer(interval=20, timeout=alive.set)).start()
    with serving(trusted, patient) as (address, _), bench.answering(fill_in):
        next(
            each for each in bench.window.findChildren(QAction) if "from an address" in each.text()
        ).trigger()
    heartbeat.stop()
    assert bench.panel.path == "stories/The Ferry Bell.yaml" and not bench.project.problems()
    assert bench.project.history.last_done.label == "Import 127.0.0.1"
    page = bench.open("provenance/The Ferry Bell.yaml").page
    assert "people › marl\nHe is the ferryman's father" in page.toPlainText()
    bench.keys("Ctrl+Z")
    assert bench.project.documents.keys() == before.keys() and bench.project.game == before["game.yaml"]
