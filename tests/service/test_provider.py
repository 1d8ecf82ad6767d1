import hashlib
import re
import secrets

import httpx
import pytest
from joserfc.jwk import RSAKey

from tests.service.hosting import Host, ok, refusal
from tests.service.identity import CLIENT, SECRET, Identity


@pytest.fixture(scope="module")
def identity():
    with Identity() as server:
        yield server
        server.shutdown()


@pytest.fixture(scope="module")
def school(identity, new_database, tmp_path_factory):
    folder = tmp_path_factory.mktemp("school")
    options = "--oidc-issuer", identity.url, "--oidc-client", CLIENT, "--oidc-group", "players"
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("XDG_STATE_HOME", str(folder))
        patch.setenv("PLAYBENCH_OIDC_SECRET", SECRET)
        host = Host(folder / "data", new_database(), *options).start()
    yield host
    host.__exit__()


def callback_of(browser, **query):
    """Where the provider sends a browser that began to sign in."""
    return browser.get(browser.get("/sign-in/provider", params=query).headers["Location"]).headers["Location"]


@pytest.fixture
def visit(school, identity):
    """The page at the end of signing in as somebody."""

    def as_(**claims):
        identity.claims, browser = {"sub": secrets.token_hex(4)} | claims, school.client()
        return browser.get(callback_of(browser))

    return as_


def session_of(school, page):
    return ok(school.sign_in(re.search(r"http://[^<]+", page.text)[0]))


def test_a_game_signs_in_through_the_browser_and_plays_on_while_the_provider_is_down(
    school, identity, monkeypatch
):
    identity.claims, browser = {"sub": "ann", "name": "Ann", "groups": ["players"]}, school.client()
    attempt = secrets.token_hex()
    callback = callback_of(browser, port=4321, challenge=hashlib.sha256(attempt.encode()).hexdigest())
    back = httpx.URL(browser.get(callback).headers["Location"])
    assert (back.host, back.port) == ("127.0.0.1", 4321)
    given = {"invite": back.params["invite"]}
    assert refusal(school.stranger.post("/sign-in", json=given)) == (401, "bad_invite")
    session = ok(school.stranger.post("/sign-in", json=given | {"attempt": attempt}))
    assert session["member"]["name"] == "Ann"
    assert browser.get(callback).status_code == 401

    monkeypatch.setattr(identity, "down", True)
    assert refusal(browser.get("/sign-in/provider")) == (503, "provider_down")
    assert ok(school.client(session["token"]).post("/session/renew"))["expires_in"] > 23 * 3600
    log = school.log.read_text()
    assert not [each for each in (SECRET, given["invite"], httpx.URL(callback).params["code"]) if each in log]


def test_only_members_get_in_and_a_removed_one_stays_out(school, visit):
    listed = school.invite("Bo", email="Bo@example.org")
    assert visit(groups=["others"]).status_code == 403
    assert visit(email="bo@example.org", email_verified=False).status_code == 403
    page = visit(sub="bo", email="bo@example.org", email_verified=True)
    assert session_of(school, page)["member"]["id"] == listed["id"]
    assert visit(sub="not bo", email="bo@example.org", email_verified=True).status_code == 403
    cy = session_of(school, visit(sub="cy", groups=["players"]))["member"]["id"]
    assert session_of(school, visit(sub="cy", groups=["players"]))["member"]["id"] == cy
    assert visit(sub="cy", groups=[]).status_code == 403
    ok(school.owner.delete(f"/members/{cy}"))
    assert visit(sub="cy", groups=["players"]).status_code == 403


def test_a_token_that_is_not_for_this_sign_in_is_refused(visit, identity, monkeypatch):
    assert visit(groups=["players"]).status_code == 200
    for wrong in ({"iss": "https://other.invalid"}, {"aud": "other"}, {"exp": 1}, {"nonce": "other"}):
        assert visit(groups=["players"], **wrong).status_code == 401, wrong
    monkeypatch.setattr(identity, "signing_key", RSAKey.generate_key(2048, {"kid": "one"}))
    assert visit(groups=["players"]).status_code == 401


def test_a_sign_in_ends_only_in_the_browser_that_began_it(school, identity):
    identity.claims, mine, other = {"sub": "di", "groups": ["players"]}, school.client(), school.client()
    callback, _ = callback_of(mine), callback_of(other)
    assert [each.get(callback).status_code for each in (school.client(), other, mine)] == [401, 401, 200]
