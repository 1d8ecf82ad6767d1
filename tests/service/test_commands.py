"""`playbench publish` and `playbench members`, and where they let the owner's credential go."""

import json
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

from engine.rooms.addresses import service_of
from tests.service.hosting import Host, ok
from workbench.cli import main

CREDENTIAL = f"playbench.{'a' * 16}.{'b' * 43}"


@pytest.fixture
def playbench(capsys):
    def run(*arguments, code=0):
        assert main([*map(str, arguments), "--json"]) == code
        return json.loads(capsys.readouterr().out)

    return run


@contextmanager
def impostor(service, port=0):
    """Says that it is `service`, and redirects all else. Gives its address, and the calls that had a credential."""
    seen = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            seen.extend([self.path] * ("Authorization" in self.headers))
            self.send_response(200 if self.path == "/healthz" else 307)
            self.send_header("Location", "/elsewhere")
            self.end_headers()
            self.wfile.write(json.dumps({"service": service}).encode())

    with HTTPServer(("127.0.0.1", port), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}", seen
        finally:
            server.shutdown()


def test_whoever_started_a_service_publishes_and_invites_with_no_further_option(
    playbench, new_folder, tmp_path
):
    folder = new_folder("blank")
    with Host(tmp_path / "data") as host:
        to = "--to", f"http://localhost:{host.port}/"
        draft = playbench("publish", folder, *to, "--draft", "--shot", tmp_path / "preview.png")
        assert (tmp_path / "preview.png").read_bytes().startswith(b"\x89PNG")
        assert ok(host.owner.get("/releases"))["releases"] == []
        assert playbench("publish", folder, *to) == draft and list(draft) == ["id", "version", "sha256"]
        assert ok(host.owner.get(f"/releases/{draft['sha256']}"))["version"] == "1.0.0"
        (folder / "maps" / "bad.yaml").write_text("format: 1\nwidth: wide\n")
        (problem, *_) = playbench("publish", folder, *to, code=1)["problems"]
        assert (problem["file"], problem["line"]) == ("maps/bad.yaml", 2)

        playbench("members", *to, "--invite", "Zoë")
        ok(host.sign_in(playbench("members", *to, "--relink", "Zoë")["link"]))
        assert [(each["name"], each["signed_in"]) for each in playbench("members", *to)["members"]] == [
            ("Zoë", True)
        ]
        playbench("members", *to, "--remove", "Zoë")
        assert playbench("members", *to) == {"members": []}
    with impostor(service_of(host.credential), host.port) as (url, seen):
        assert "no service" in playbench("members", "--to", url, code=1)["error"]
    assert seen == []


def test_another_services_credential_comes_from_a_file_or_the_environment(playbench, host, monkeypatch):
    assert "PLAYBENCH_CREDENTIAL" in playbench("members", "--to", host.url, code=1)["error"]
    assert "members" in playbench(
        "members", "--to", host.url, "--credential-file", host.data / "owner.credential"
    )
    monkeypatch.setenv("PLAYBENCH_CREDENTIAL", host.credential)
    assert "members" in playbench("members", "--to", host.url)


def test_a_credential_goes_to_no_other_service_and_follows_no_redirect(playbench, monkeypatch):
    monkeypatch.setenv("PLAYBENCH_CREDENTIAL", CREDENTIAL)
    with impostor("c" * 16) as (url, seen):
        assert "was not sent" in playbench("members", "--to", url, code=1)["error"]
    assert seen == []
    with impostor(service_of(CREDENTIAL)) as (url, seen):
        assert "redirect" in playbench("members", "--to", url, code=1)["error"]
    assert seen == ["/members"]


@pytest.mark.parametrize(
    "url", ["http://rooms.invalid", "http://127.0.0.1@rooms.invalid", "ftp://localhost", "x"]
)
def test_a_credential_never_leaves_the_machine_in_the_clear(playbench, monkeypatch, url):
    monkeypatch.setenv("PLAYBENCH_CREDENTIAL", CREDENTIAL)
    monkeypatch.setattr("http.client.HTTPConnection.connect", lambda self: pytest.fail("It connected."))
    assert "https://" in playbench("members", "--to", url, code=2)["error"]
