import stat
import subprocess
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import select, update

import service.app  # noqa: F401  (every table is declared once it is imported)
from engine.rooms.addresses import read_invite
from service.database import now
from service.tables import credentials, invites, metadata
from tests.service.hosting import PLAYBENCH, Host, ok, refusal, running_postgres

ATTEMPT = "an attempt of my own"


def test_the_migrations_make_just_the_tables_that_the_code_declares(host):
    with host.sql() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


def test_an_invite_works_once_but_a_lost_answer_can_be_asked_for_again(host):
    link = host.invite("Ann")["link"]
    assert "paste this link into the game" in host.stranger.get(link).text
    first = ok(host.sign_in(link, attempt=ATTEMPT))
    assert first["member"]["name"] == "Ann" and abs(first["expires"] - now() - 24 * 3600) < 60
    assert ok(host.sign_in(link, attempt=ATTEMPT))["token"] == first["token"]
    for other in ({}, {"attempt": "somebody else's attempt"}):
        assert refusal(host.sign_in(link, **other)) == (401, "bad_invite")
    ok(host.client(first["token"]).delete("/session"))
    assert refusal(host.sign_in(link, attempt=ATTEMPT)) == (401, "bad_invite")


def test_an_invite_that_is_expired_replaced_or_withdrawn_is_no_use(host):
    expired, replaced, withdrawn = host.invite(), host.invite(), host.invite()
    with host.sql() as connection:
        connection.execute(update(invites).where(invites.c.member == expired["id"]).values(expires=now()))
    fresh = ok(host.owner.post(f"/members/{replaced['id']}/invites"))
    ok(host.owner.delete(f"/members/{withdrawn['id']}"))
    for each in (expired, replaced, withdrawn):
        assert refusal(host.sign_in(each["link"])) == (401, "bad_invite")
    assert host.client(read_invite(fresh["link"])[1]).get("/session").status_code == 401
    assert ok(host.sign_in(fresh["link"]))["member"]["id"] == replaced["id"]


def test_a_capability_is_renewed_for_a_day_until_it_has_run_out(host):
    ann = host.member()

    def expire_in(seconds):
        with host.sql() as connection:
            hers = credentials.c.member == ann.id
            connection.execute(update(credentials).where(hers).values(expires=now() + seconds))

    expire_in(600)
    assert ok(ann.get("/session"))["expires_in"] <= 600
    ok(ann.post("/session/renew"))
    assert 23 * 3600 < ok(ann.get("/session"))["expires_in"] <= 24 * 3600
    expire_in(0)
    assert refusal(ann.post("/session/renew")) == (401, "signed_out")


def test_no_secret_is_stored_logged_or_echoed(host):
    link = host.invite()["link"]
    unused, invite = read_invite(host.invite()["link"])[1], read_invite(link)[1]
    token = ok(host.sign_in(link, attempt=ATTEMPT))["token"]
    echoed = host.stranger.post(f"/sign-in?x={unused}", json={"invite": [unused], "attempt": token * 9}).text
    with host.sql() as connection:
        tables = [each for each in metadata.sorted_tables if each.name != "chunks"]
        stored = repr([connection.execute(select(each)).all() for each in tables])
    for secret in (unused, invite, token, ATTEMPT, host.credential[-43:]):
        assert secret not in stored + host.log.read_text() + echoed
    assert stat.S_IMODE((host.data / "owner.credential").stat().st_mode) == 0o600


def test_processes_that_start_at_once_are_one_service(postgres, tmp_path):
    database = postgres.new_database()
    hosts = [Host(tmp_path / "data", database) for _ in range(2)]
    with ExitStack() as stack:
        for each in hosts:
            each.launch()
            stack.push(each)
        one, two = (each.wait() for each in hosts)
        for _ in range(5):
            link = one.invite()["link"]
            with ThreadPoolExecutor(8) as pool:
                answers = list(pool.map(Host.sign_in, hosts * 4, [link] * 8))
            assert sorted(each.status_code for each in answers) == [200] + [401] * 7
        ann = one.member()
        elsewhere = two.client(ann.token)
        ok(elsewhere.get("/session"))
        ok(one.owner.delete(f"/members/{ann.id}"))
        assert refusal(elsewhere.get("/session")) == (401, "signed_out")


def test_the_service_says_when_its_database_is_down_and_recovers(tmp_path):
    with running_postgres() as cluster, Host(tmp_path / "data", cluster.new_database()) as host:
        ann = host.member()
        cluster.stop()
        try:
            assert refusal(ann.get("/session")) == (503, "unavailable")
            assert refusal(host.stranger.get("/healthz")) == (503, "unavailable")
        finally:
            cluster.start()
        assert ok(ann.get("/session"))["member"]["id"] == ann.id


def test_the_owners_credential_outlasts_a_restart_until_it_is_replaced(tmp_path):
    with Host(tmp_path / "data") as host:
        old, ann = host.credential, host.member()
        host.kill()
        assert host.start().credential == old
        serve = [*PLAYBENCH, "serve", "--data", host.data, "--port", "0"]
        second = subprocess.run(serve, capture_output=True, text=True, timeout=60)
        assert second.returncode == 1 and "Several processes need PostgreSQL" in second.stderr
        subprocess.run([*serve, "--new-owner-credential"], check=True, timeout=60)
        assert refusal(host.owner.get("/members")) == (401, "signed_out")
        ok(host.client((host.data / "owner.credential").read_text().strip()).get("/members"))
        ok(host.client(ann.token).get("/session"))
