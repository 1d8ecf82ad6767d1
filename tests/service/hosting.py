"""Real services for tests and benchmarks: a `playbench serve` process, on SQLite or on a real PostgreSQL."""

import json
import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

import httpx
import psycopg

from engine.rooms.addresses import read_invite
from service.database import Database

PLAYBENCH = [sys.executable, "-m", "workbench"]


class Postgres:
    """A cluster of its own, reached through a socket in a private folder."""

    def __init__(self, folder):
        self.folder = folder
        self.programs = max(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda each: int(each.parent.name))
        # PostgreSQL refuses to run as root.
        self._user = (
            {"user": "postgres", "group": "postgres", "extra_groups": []} if os.geteuid() == 0 else {}
        )
        if self._user:
            shutil.chown(folder, "postgres", "postgres")
        self._run(
            "initdb", "--username=postgres", "--auth=trust", "--encoding=UTF8", "--no-sync", "--no-locale"
        )

    def _run(self, program, *arguments):
        command = [self.programs / program, "-D", self.folder / "data", *arguments]
        subprocess.run(command, cwd=self.folder, check=True, stdout=subprocess.DEVNULL, **self._user)

    def start(self):
        self._run("pg_ctl", "start", "-l", self.folder / "log", "-o", f"-h '' -k {self.folder}")

    def stop(self):
        self._run("pg_ctl", "stop", "-m", "immediate")

    def url(self, name):
        return f"postgresql://postgres@/{name}?host={self.folder}"

    def new_database(self):
        name = f"test_{secrets.token_hex(4)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


@contextmanager
def running_postgres():
    with tempfile.TemporaryDirectory(prefix="postgres") as folder:  # its user cannot enter pytest's folders
        cluster = Postgres(Path(folder))
        cluster.start()
        try:
            yield cluster
        finally:
            cluster.stop()


class Host:
    """One process. `database` is empty for SQLite. A second `Host` with the same arguments shares it."""

    def __init__(self, data, database="", *options):
        self.data, self.database, self.options = data, database, options
        self.log = data.parent / f"service-{secrets.token_hex(4)}.log"
        self.port, self.process, self._clients = 0, None, []

    def launch(self):
        command = [
            *PLAYBENCH,
            "serve",
            "--json",
            "--data",
            self.data,
            "--port",
            str(self.port),
            *self.options,
        ]
        command += ["--database", self.database] * bool(self.database)
        with self.log.open("ab") as log:
            self.process = subprocess.Popen(command, stdout=subprocess.PIPE, stderr=log)

    def wait(self):
        line = self.process.stdout.readline()
        assert b'"url"' in line, (line, self.log.read_text())
        self.url = json.loads(line)["url"]
        self.port = httpx.URL(self.url).port
        self.credential = (self.data / "owner.credential").read_text().strip()
        self.stranger, self.owner = self.client(), self.client(self.credential)
        return self

    def start(self):
        """After `kill`, on the same port."""
        self.launch()
        return self.wait()

    def kill(self):
        self.process.kill()
        self.process.wait()
        self.process.stdout.close()

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()
        for client in self._clients:
            client.close()

    def client(self, token=None):
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        client = httpx.Client(base_url=self.url, headers=headers, timeout=120, trust_env=False, verify=False)
        self._clients.append(client)
        return client

    def invite(self, name="Ann", **more):
        """`{"id", "name", "link"}`."""
        return ok(self.owner.post("/members", json={"name": name, **more}))

    def sign_in(self, link, **more):
        return self.stranger.post("/sign-in", json={"invite": read_invite(link)[1], **more})

    def member(self, name="Ann"):
        """A client that is signed in, with its `id` and `token`."""
        session = ok(self.sign_in(self.invite(name)["link"]))
        client = self.client(session["token"])
        client.id, client.token = session["member"]["id"], session["token"]
        return client

    def publish(self, project):
        """Of a folder, or of documents by path. Gives the release."""
        from workbench.publish.owner import Owner
        from workbench.publish.sources import files_of_documents, files_of_folder

        files = files_of_folder(project) if isinstance(project, Path) else files_of_documents(project)
        with Owner(self.url, self.credential) as owner:
            return owner.publish(owner.draft(files))

    @contextmanager
    def sql(self):
        """A transaction on the service's database, behind its back."""
        database = Database(self.database, self.data)
        try:
            with database.write() as connection:
                yield connection
        finally:
            database.engine.dispose()


def ok(response):
    assert response.is_success, (response.status_code, response.text)
    return response.json()


def refusal(response):
    return response.status_code, response.json().get("error", {}).get("code")
