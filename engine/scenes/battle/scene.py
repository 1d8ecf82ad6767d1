"""A battle being played."""

from collections import deque
from dataclasses import asdict

from engine.core.context import Context, Destination
from engine.core.data import Record
from engine.core.talks import Talk
from engine.flow import earnings
from engine.flow.links import is_linked
from engine.graphics.frame import Draw
from engine.scenes.battle import presses
from engine.scenes.battle.bots.bot import Bot
from engine.scenes.battle.desk import DEAF_TICKS, Desk, Hands, strikes
from engine.scenes.battle.match import Match
from engine.scenes.battle.opening import Opening
from engine.scenes.battle.picture import EVENT_TICKS, Picture, view_of
from engine.scenes.battle.sim.records import Event
from engine.scenes.battle.sounds import Sounds

_MOST_EVENTS = 1500
_SMALL_EVENTS = "hit", "burn", "heal", "wound", "dodge"
_MOST_SMALL_EVENTS = 6  # shown of each tick's, so that they never crowd out the rest
_SETTLED_TICKS = 240  # after the end, by when nothing moves
_MUSIC_FADE = 500


class BattleScene:
    hud = ""

    def __init__(self, game: Context, destination: Destination) -> None:
        self.name, self._game, self._details = destination.scene, game, destination.details
        self.opening = opening = Opening.of(destination.details)
        seed = opening.seed if opening.seed >= 0 else int(game.roll(1, 2**30)[0])
        self.match = Match(
            game,
            self.name,
            opening.side,
            opening.hard,
            seed=seed,
            wave=opening.wave,
            gold=opening.gold if opening.gold >= 0 else None,
            lives=opening.lives or None,
            record=True,
        )
        self.runner = self.match.runner
        self._bot = Bot(self.match, opening.bot, seed) if opening.bot else None
        self.desk, self._sounds = Desk(), Sounds()
        self._events: deque[Event] = deque(maxlen=_MOST_EVENTS)
        self._note = self._music = ""
        self._start_music()
        if opening.briefing in game.pack["dialogue"]:
            game.start_talk(Talk(opening.briefing))

    def _start_music(self) -> None:
        if self._music != (music := self.match.battle.setup.battle["music"]) and music:
            self._game.play_music(music, _MUSIC_FADE)
        self._music = music

    @property
    def _campaign(self) -> Record | None:
        return self._game.pack["campaign"].get(self.opening.campaign)

    @property
    def _outcome(self) -> str:
        return "won" if self.match.battle.result == "won" else "lost"

    def buttons(self) -> list[str]:
        """Those of the screen that is up, if one is."""
        rest = ["retry", "options", "leave"]
        if not self.match.battle.result:
            return ["resume", *rest] if self.desk.paused else []
        if not (campaign := self._campaign):
            return ["continue"] * is_linked(self._game, self._outcome) + rest
        is_last = self.name in [stage["battle"] for stage in campaign["stages"][-1:]]
        return ["continue" if is_last else "next"] * (self._outcome == "won") + rest

    def tick(self) -> None:
        game, desk, battle = self._game, self.desk, self.match.battle
        if battle.result or desk.paused:
            if battle.result:
                self._end()
            if not battle.result or desk.ended > DEAF_TICKS:
                self._use_screen()
        else:
            hands = Hands(game, self.match, desk)
            hands.use()
            if hands.refused and (sound := battle.setup.combat["sounds"]["refuse"]):
                game.cues.append(sound)
            if not desk.paused:
                self.match.presses()
                for _ in range(desk.speed):
                    if not game.held_up:
                        (self._bot or self.match).advance(1)
            if battle.result:
                self._end()
        events = battle.take_events()
        game.cues += self._sounds.cues(battle.setup, events, game.ticks)
        small = [each for each in events if each.kind in _SMALL_EVENTS]
        shown = small[:: len(small) // _MOST_SMALL_EVENTS + 1]
        shown += [each for each in events if each.kind not in _SMALL_EVENTS]
        self._events += sorted(shown, key=lambda each: each.tick)
        while self._events and self._events[0].tick < battle.tick - EVENT_TICKS:
            self._events.popleft()

    def _end(self) -> None:
        """The stars are saved at once, whatever the player does next."""
        game, desk, battle = self._game, self.desk, self.match.battle
        if not desk.ended:
            self._note = "stalled" if battle.stall else ""
            desk.close()
            desk.paused, desk.focus["on"] = False, self.buttons()[0]
            if self._campaign and battle.result == "won":
                side = battle.setup.side["name"]
                self._note = "" if earnings.best_stars(game).get(side, {}).get(self.name) else "hard_opened"
                earnings.earn_stars(game, side, self.name, self.opening.hard, battle.stars)
                earnings.owe(game, self.name)
        desk.ended = min(desk.ended + 1, _SETTLED_TICKS)

    def _use_screen(self) -> None:
        game, desk, buttons = self._game, self.desk, self.buttons()
        target = presses.chosen(
            game, desk.focus, {name: (0, n) for n, name in enumerate(buttons)}, buttons[0]
        )
        if desk.paused and not target:
            closing = game.role("back", "press") or game.is_down(game.pack.game["hotkeys"]["pause"], "press")
            target = "resume" if closing else ""
        if target == "resume":
            desk.paused, desk.focus["on"] = False, ""
        elif target == "options":
            game.request = "options"
        elif target:
            self._leave(target)

    def _leave(self, button: str) -> None:
        game, battle = self._game, self.match.battle
        if self._campaign:
            details = {
                "side": battle.setup.side["name"],
                "battle": self.name,
                "won": battle.result == "won",
                "hard": self.opening.hard,
                "keys": self.desk.focus["keys"],
                "then": button if button in ("retry", "next") else "",
            }
            game.leaving = Destination(self.opening.campaign, details, kind="campaign")
        elif button == "retry":
            game.leaving = Destination(self.name, self._details, kind="battle")
        elif is_linked(game, outcome := self._outcome if button == "continue" else "quit"):
            game.finish(outcome)
        else:
            game.request = "quit"

    def picture(self) -> Picture:
        return Picture(self.match, view_of(self.match), self.desk, self.buttons(), self._note)

    def resolve(
        self, pointer: tuple[int, int], in_window: tuple[float, float]
    ) -> tuple[str, tuple[int, int] | None]:
        picture = self.picture()
        return picture.resolve(*(in_window if picture.view.windowed else pointer))

    def situation(self) -> object:
        return self.desk.slot, self.desk.aiming, self.desk.paused

    def draw(self, between: float, overlays: bool) -> list[Draw]:
        moving = self.desk.speed == 1 and not self.buttons()
        return self.picture().draw(between if moving else 1.0, self._events)

    def reconcile(self) -> None:
        desk = self.desk
        self.match.adopt()
        self._start_music()
        if desk.slot not in (0, *self.match.battle.setup.ground.slots) or desk.aiming not in (
            "",
            *strikes(self.match),
        ):
            desk.close()

    def memory(self) -> Record:
        return {}

    def state(self) -> Record:
        return {"opening": asdict(self.opening), "desk": asdict(self.desk), "match": self.match.snapshot()}
