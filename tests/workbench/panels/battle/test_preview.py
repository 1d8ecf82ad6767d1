import random

from PySide6.QtCore import QPoint

from engine.content.kinds import KINDS
from engine.core import serial
from engine.scenes.battle.bots.bot import Bot
from engine.scenes.battle.sim.records import Command
from workbench.model.edits import Put
from workbench.model.project import Project
from workbench.model.symbols import document_creation
from workbench.panels.battle.film import Film, fresh_take


def film_of(desk, unlike=None):
    projector = desk.panel.preview.projector
    desk.until(lambda: projector.film not in (None, unlike) and projector.film.complete)
    return projector.film


def scrub(desk, tick):
    scrubber = desk.panel.preview.projector.scrubber
    desk.d.click(scrubber, QPoint(round(scrubber.x_of(tick)), 10))


def type_in(desk, box, value):
    box.setFocus()
    desk.d.type(str(value))
    desk.d.keys("Return")


def test_a_film_wound_back_and_forth_shows_what_happened(new_folder):
    pack = Project(new_folder("defense")).pack()
    film = Film(pack, fresh_take(pack, "meadow", "kingdom", False, 3, 1, 220, 20), "fair")
    while not film.complete:
        film.shoot()
    ticks, seen = sorted(random.Random(1).sample(range(film.length), 12)), {}
    straight = Film(pack, fresh_take(pack, "meadow", "kingdom", False, 3, 1, 220, 20))
    bot = Bot(straight.match, "fair", 3)
    for tick in [*ticks, film.length]:
        bot.advance(tick - straight.tick)
        seen[tick] = serial.digest(straight.match.snapshot())
    for tick in random.Random(2).sample(list(seen), len(seen)):
        film.seek(tick)
        assert serial.digest(film.match.snapshot()) == seen[tick]


def test_the_bots_film_is_scrubbed_and_played_from_a_later_wave_and_follows_edits(open_battle):
    desk = open_battle(sides=True)
    now, _ = desk.forecast()
    desk.menu(desk.title(1), "Preview from this wave")
    film = film_of(desk)
    assert list(film.waves) == [2, 3]
    assert desk.panel.preview.gold.value() == round(desk.panel.data["gold"] + now.waves[0].earned)
    scrub(desk, film.waves[3] + 60)
    assert (film.match.battle.wave, bool(film.match.battle.towers)) == (3, True)
    desk.d.press_button("Go to the previous wave")
    assert film.tick == film.waves[3]
    desk.d.press_button("Play or pause the film")
    desk.until(lambda: film.tick > film.waves[3] + 5)
    desk.d.press_button("Play or pause the film")
    assert not film.leaks
    desk.d.project.edit("Tougher", [Put("armies/goblins.yaml", ("enemies", 2, "health"), 100_000)])
    edited = film_of(desk, film)
    desk.until(lambda: edited.tick == film.tick)
    assert len(edited.leaks) == 2


def test_a_battle_played_in_the_game_panel_comes_back_as_a_film(open_battle):
    desk = open_battle(sides=True)
    desk.tab(2)
    preview = desk.panel.preview
    for box, value in ((preview.wave, 3), (preview.gold, 777), (preview.lives, 4), (preview.seed, 5)):
        type_in(desk, box, value)
    desk.d.press_button("Play it myself")
    match = desk.d.game.scene.match
    battle = match.battle
    assert (battle.wave, battle.gold, battle.lives) == (2, 777, 4)
    desk.until(lambda: battle.tick > 2)
    slot = next(iter(battle.setup.ground.slots))
    assert not match.command(Command("build", slot, battle.setup.offers[0])) and not match.command(
        Command("wave")
    )
    desk.until(lambda: battle.enemies)
    desk.d.keys("F8")
    desk.until(lambda: (film := preview.projector.film) and film.complete and film.length == battle.tick)
    assert desk.d.button("My last battle").isChecked()
    film = preview.projector.film
    desk.d.press_button("Go to the next wave")
    desk.d.press_button("Go to the next wave")
    assert film.match.battle.snapshot() == battle.snapshot()
    scrub(desk, 0)
    assert not film.match.battle.towers


def test_the_preview_shows_the_land_that_the_player_will_see(open_battle):
    desk = open_battle(sides=True)
    project, projector = desk.d.project, desk.panel.preview.projector

    def redness():
        corner = projector.mapToGlobal(QPoint(projector.width() // 2 - 100, projector.height() // 2 - 40))
        shot = projector.screen().grabWindow(0, corner.x(), corner.y(), 200, 80).toImage()
        colors = [shot.pixelColor(x, y) for x in range(0, 200, 10) for y in range(0, 80, 10)]
        return sum(each.red() > 2 * each.green() for each in colors) / len(colors)

    desk.tab(2)
    film_of(desk)
    assert redness() < 0.1
    project.edit("New land", document_creation(project, KINDS["land"], "mars"))
    red = [Put("lands/mars.yaml", ("colors", name), "#e02020") for name in ("ground", "patches", "road")]
    project.edit("Use it", [*red, Put("battles/meadow.yaml", ("land",), "mars")])
    desk.until(lambda: redness() > 0.4)
