"""Shared stories in Chromium, served by a real room service."""

import json

import pytest

from tests.projects.test_beacon import FOLDER, ROUNDS
from tests.rooms.rig import seated
from tests.service.hosting import Host, ok, refusal
from tests.web.browsers import chromium, python, wait_until_playing

HOSTILE = "</script><img src=x>"
_SLOW_SCREEN = """
addEventListener("securitypolicyviolation", (event) => console.error(`Not allowed: ${event.violatedDirective}`));
window.requestAnimationFrame = (draw) => setTimeout(() => draw(performance.now()), 400);
"""
_PLAYER = '''
from engine.core.input import NOTHING

def given(intents):
    """Each as soon as the story will take it, as one who clicks very fast."""
    for intent in intents:
        while not host.loop.game.scene.ready or host.shell.lobby.client.view["due"]:
            yield NOTHING
        yield NOTHING._replace(intent=intent)
    while client.acting or not (client.view["player"]["ended"] or host.loop.game.scene.ready):
        yield NOTHING
    while client.view["player"]["ended"] and host.loop.game.scene.name != "the end":
        yield NOTHING

def hurry():
    """Ticks between frames, since drawing without a GPU is slow. A busy machine can run into the client's time
    limits, and the player then takes what is offered."""
    if client.trouble and client.trouble.offer in ("retry", "reconnect"):
        client.mend()
    host.shell.lobby.advance()
    for _ in range(60):
        if not (host.shell.holding or client.waiting) and getattr(host.loop.scripted, "gi_frame", None):
            host.loop.step()

client = host.shell.lobby.client
'''


@pytest.fixture(scope="module")
def browser():
    with chromium("--disable-gpu", "--disable-webgl") as started:
        yield started


@pytest.fixture
def service(tmp_path):
    with Host(tmp_path / "data") as started:
        yield started


@pytest.fixture
def visit(open_page):
    """Follows an invite link. `visit.requests` and `visit.said` are of all pages."""

    def follow(link, context=None):
        page = open_page(
            link, context, wait=False, script=_SLOW_SCREEN, viewport={"width": 480, "height": 270}
        )
        page.on("request", lambda request: follow.requests.append(request))
        page.on("console", lambda message: follow.said.append(message.text))
        assert page.inner_text("code") == link
        page.get_by_role("link", name="Play in this browser").click()
        page.wait_for_url("**/join/index.html*")
        return started(page)

    follow.requests, follow.said = [], []
    return follow


def until(page, expression):
    page.wait_for_function("code => playbench.python(code)", arg=f"bool({expression})", polling=100)


def started(page):
    wait_until_playing(page)
    python(page, _PLAYER)
    page.evaluate("() => void setInterval(playbench.python('hurry'), 15)")
    return page


def at_rest(page):
    until(page, "client.phase == 'playing' and not host.shell.holding and host.loop.game.context.room")
    until(page, "host.loop.game.scene.ready and not client.view['due']")
    return page


def begin(page, intents):
    python(page, f"host.loop.scripted = given({json.dumps(intents)})")


def finish(page):
    until(page, "host.loop.scripted.gi_frame is None")


def play(pages, lists):
    for page, intents in zip(pages, lists, strict=True):
        begin(page, intents)
    for page in pages:
        finish(page)


def is_told(page, text):
    page.locator("#news", has_text=text).wait_for(state="attached")


def test_two_pages_finish_beacon_together_across_a_restart_and_a_second_tab_must_take_control(service, visit):
    _, *invites = seated(service, service.publish(FOLDER), "Ann", HOSTILE)
    ann, ben = pages = [at_rest(visit(each["link"])) for each in invites]
    until(ann, f"[each['name'] for each in client.view['peers']] == [{HOSTILE!r}]")
    assert (ann.title(), ann.url) == ("Halfway Light", f"{service.url}/join/index.html")

    play(pages, [each[:4] for each in ROUNDS[0]])
    service.kill()  # in mid-conversation, and the next action is sent while it is down
    for page, intents in zip(pages, ROUNDS[0], strict=True):
        begin(page, intents[4:])
    for page in pages:
        until(page, "client.waiting and not client._line.health")  # a call has failed
    service.start()
    for page in pages:
        finish(page)

    second = visit(invites[0]["link"], ann.context)
    is_told(second, "Your player is in use in another game")
    assert second.text_content("#cursor") == "Take control"
    at_rest(ann)  # who plays on until it is taken
    second.keyboard.press("Enter")
    assert python(at_rest(second), "client.view['seq']") >= len(ROUNDS[0][0])
    is_told(ann, "Another game has taken control")
    assert python(ann, "host.shell.holding and not client._jobs")
    ann.get_by_role("button", name="Take control back").dispatch_event("click")  # as a screen reader does
    is_told(second, "Another game has taken control")
    second.close()

    ben.reload()  # it is the same player, who need not take control from themselves
    at_rest(ann)
    at_rest(started(ben))
    for lists in ROUNDS[1:]:
        play(pages, lists)
    for page in pages:
        assert page.evaluate("playbench.state().scene") == "the end"
        view = json.loads(python(page, "__import__('json').dumps(client.view)"))
        assert (view["player"]["ended"], view["player"]["inventory"]["badge"]) == ("keeper", 1)
        assert view["shared"]["beacon_lit"]

    secrets = [python(page, "client.membership.held.token") for page in pages]
    secrets += [each["link"].partition("#")[2] for each in invites]
    urls = [each.url for each in visit.requests if not each.url.startswith("blob:")]
    written = "\n".join([*urls, *visit.said, service.log.read_text()])
    assert all(each.startswith(f"{service.url}/") for each in urls) and "Not allowed" not in written
    assert not [each for each in secrets if each in written]
    assert not any(each.headers.get("referer") for each in visit.requests)


def test_a_stranger_gets_the_player_under_a_strict_policy_and_nothing_else(service):
    page = service.stranger.get("/join/index.html")
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy and "script-src 'self' 'wasm-unsafe-eval';" in policy
    assert (page.headers["Referrer-Policy"], page.headers["Cache-Control"]) == ("no-referrer", "no-store")
    pack = ok(service.stranger.get("/join/game.json"))["pack"]
    assert "immutable" in service.stranger.get(f"/join/{pack}").headers["Cache-Control"]
    for path in ("/join/..%2Fowner.credential", "/join/%2E%2E/members", "/join/"):
        assert refusal(service.stranger.get(path)) == (404, "not_found")
    assert service.stranger.post("/join/index.html").status_code == 401


def test_a_service_that_cannot_make_the_runtime_says_so_and_goes_on(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", "")
    with Host(tmp_path / "data") as service:
        answers = [service.stranger.get("/join/index.html") for _ in range(2)]
        assert all(each.status_code == 503 and "Paste your link" in each.text for each in answers)
        assert service.member().get("/rooms").is_success
        assert service.log.read_text().count("cannot be played in a browser") == 1
