"""Dialogue as real text in the page, in Chromium."""

import pytest

from engine.core.replay import Replay
from engine.hosts import headless
from tests.engine.dialogue.talks import yarn
from tests.engine.games import JUMPER, Project, actor, at, level, rule, w
from tests.web.browsers import python, until
from workbench.export import export_game

HOSTILE = "</script><img src=x onerror=alert(1)> &amp;"
NAME = "<b>Ann</b>"
LINE = "The ferry is late again, and the tide will not wait for any of us to finish our tea."
TALK = f"""Ann: {LINE}
Ann: {HOSTILE}
-> Locked <<if false>>
-> {HOSTILE}
    <<set $n to 1>>
-> Stay
    <<set $n to 2>>
Bye."""


@pytest.fixture(scope="module")
def pack():
    first = level(at("hero"), rules=[rule("start", w("talk", dialogue="talk"))])
    game = {"name": HOSTILE, "typing": 0, "page": {"tagline": HOSTILE}}
    kinds = {"actor": {"hero": actor(JUMPER)}, "character": {"ann": {"title": NAME}}}
    return Project(first, game, dialogue={"talk": yarn(TALK)}, **kinds).builder.pack()


@pytest.fixture(scope="module")
def exported(pack, tmp_path_factory):
    return export_game(pack, tmp_path_factory.mktemp("text") / "out", "web")


def says(page, text):
    page.wait_for_function(
        "text => document.querySelector('[aria-live] .line')?.textContent === text", arg=text
    )
    until(page, "(view := host.loop.game.reader.view).typed == view.page_end")


def drag_over(page, locator):
    box = locator.bounding_box()
    page.mouse.move(box["x"] + 1, box["y"] + 4)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] - 2, box["y"] + box["height"] - 4, steps=3)
    page.mouse.up()
    return page.evaluate("String(getSelection())")


def test_from_the_home_page_a_player_reads_selects_and_answers_and_all_text_stays_text(
    pack, exported, serve, open_page, tmp_path
):
    page = open_page(serve(exported.folder).replace("index.html", "home.html"), wait=False)
    assert page.title() == page.inner_text("h1") == page.inner_text(".tagline") == HOSTILE
    assert page.evaluate("[...document.images].every(each => each.naturalWidth)")
    page.get_by_role("link", name="Play").click()
    says(page, LINE)
    assert (page.title(), page.inner_text("[aria-live] .speaker")) == (HOSTILE, NAME)

    assert drag_over(page, page.locator(".line")) == LINE
    tick = python(page, "host.loop.game.ticks")
    until(page, f"host.loop.game.ticks > {tick + 5}")
    assert (page.text_content(".line"), page.evaluate("String(getSelection())")) == (LINE, LINE)
    page.click(".line")  # which only drops the selection
    page.click(".line")
    says(page, HOSTILE)

    page.get_by_role("button", name="Continue").dispatch_event("click")  # as a screen reader presses it
    page.get_by_role("button", name="Locked", disabled=True).wait_for()
    assert page.locator("[aria-live] button").all_text_contents() == ["Locked", HOSTILE, "Stay"]
    assert not page.locator("#game img, #game b").count()
    for _ in range(3):
        page.keyboard.press("Tab")
    page.locator("#cursor", has_text="Stay").wait_for(state="attached")
    page.keyboard.press("Enter")
    says(page, "Bye.")
    page.get_by_role("button", name="History").click()
    page.locator(".line", has_text="> Stay").wait_for()
    page.get_by_role("button", name="Close").click()
    says(page, "Bye.")
    page.keyboard.press("Enter")
    page.locator(".line").wait_for(state="detached")

    state, replay = page.evaluate("[playbench.state(), playbench.replay()]")
    (tmp_path / "run.json").write_text(replay)
    assert state["variables"]["n"] == 2
    assert state["state_hash"] == headless.run(pack, Replay.read(tmp_path / "run.json")).state_hash()
