"""The player's options: what each is now, and changing it. The menu and the shortcuts both come here."""

from dataclasses import asdict, replace
from typing import Any

from engine.core.input import Layout
from engine.core.keys import action_label
from engine.core.loop import Loop
from engine.core.pack import Pack
from engine.graphics.presenter import natural_size
from engine.graphics.video import CHOICES, Video
from engine.shell.bindings import SHELL, Bindings, Slot
from engine.shell.notices import Notices
from engine.shell.profile import INFO, Settings
from engine.shell.words import Words

_SWITCH = {"zoom_out": "zoom", "zoom_in": "zoom", "family": "shaders", "preset": "shaders"}
"""The field of the game's `options` that offers something, where that is not its own name."""
_NEED_GL = ("shaders", "family", "preset", "supersampling", "solid")


class Options:
    def __init__(self, loop: Loop, settings: Settings, notices: Notices) -> None:
        self.loop, self.settings, self.notices = loop, settings, notices
        self.words = Words(loop.game.context)
        self.changed = False
        """There are settings to write."""
        self.zooms = 1, 1
        self.has_gl = True
        self.withheld: set[str] = set()
        """The options that this host has no use for."""
        self._follow_pack()

    @property
    def pack(self) -> Pack:
        return self.loop.game.pack

    def offers(self, name: str) -> bool:
        """What a game does not offer has no row and no shortcut, and stays as the game has it."""
        if name == "solid":
            return bool(self.pack["land"])
        switch = _SWITCH.get(name, name)
        return switch not in self.withheld and bool(self.pack.game["options"].get(switch, True))

    def _follow_pack(self) -> None:
        chosen = {name: value for name, value in self.settings.video.items() if self.offers(name)}
        self.loop.video = Video.of(self.pack, asdict(self.loop.video) | chosen)
        keys: Layout = self.settings.keys if self.offers("controls") else {}
        self.bindings = Bindings(self.pack.game, keys)
        self._bind()

    def swap(self, pack: Pack) -> None:
        """Follow an edit. A default that the designer changes wins over the choice made while playing."""
        before, after = asdict(Video.of(self.pack)), asdict(Video.of(pack))
        for name in [name for name in self.settings.video if before.get(name) != after.get(name)]:
            del self.settings.video[name]
            self.changed = True
        self.loop.swap(pack)
        self._follow_pack()

    # Video and the information line

    def obstacle(self, name: str) -> str:
        """Why an option has no effect in this host, if it has none."""
        return self.words("needs_gl") if name in _NEED_GL and not self.has_gl else ""

    def measure(self, window: tuple[int, int], desktop: tuple[int, int]) -> None:
        """The host's sizes, which give the zoom that the game has now and the most there is room for."""
        width, height = natural_size((self.pack.game["width"], self.pack.game["height"]), self.loop.video)
        now, most = (max(1, int(min(x / width, y / height) + 1e-6)) for x, y in (window, desktop))
        self.zooms = now, min(most, CHOICES["zoom"][-1])

    def value(self, name: str) -> Any:
        if name == "info":
            return self.settings.info if self.offers(name) else "off"
        return getattr(self.loop.video, name)

    def describe(self, name: str) -> str:
        value = self.words.value(name, self.value(name))
        return self.words("changed", option=self.words(name), value=value)

    def cycle(self, name: str, step: int = 1) -> None:
        video = self.loop.video
        if name == "info":
            self.set("info", INFO[(INFO.index(self.settings.info) + step) % len(INFO)])
        elif name == "zoom":
            most = self.zooms[1]
            self._show(video.having(name, (min(video.zoom, most) + step) % (most + 1), self.pack))
        else:
            self._show(video.cycled(name, self.pack, step))

    def shortcut(self, name: str) -> None:
        """Change an option by its key, and say what it is now."""
        option = "zoom" if name in ("zoom_in", "zoom_out") else name
        if obstacle := self.obstacle(option):
            self.notices.add(obstacle)
            return
        if option == "zoom":
            now, most = self.zooms
            now = min(self.loop.video.zoom or now, most) + (1 if name == "zoom_in" else -1)
            self._show(replace(self.loop.video, zoom=max(1, min(now, most))))
        else:
            if option in ("family", "preset"):  # or nothing would seem to happen
                self._show(replace(self.loop.video, shaders=True))
            self.cycle(option)
        self.notices.add(self.describe(option), option)

    def _show(self, video: Video) -> None:
        before, self.loop.video = asdict(self.loop.video), video
        changes = {name: value for name, value in asdict(video).items() if value != before[name]}
        if "preset" in changes:
            changes["family"] = video.family
        self.set("video", self.settings.video | changes)

    def reset_video(self) -> None:
        self.loop.video = Video.of(self.pack)
        self.set("video", {})
        self.set("info", "off")
        self.notices.add(self.words("was_reset"))

    # The rest

    def set(self, name: str, value: object) -> None:
        self.changed |= getattr(self.settings, name) != value
        setattr(self.settings, name, value)

    def volume(self, bus: str) -> tuple[int, bool]:
        """In percent, and whether it is muted."""
        if not self.offers("audio"):
            return 100, False
        return self.settings.volumes.get(bus, 100), self.settings.muted.get(bus, False)

    def set_volume(self, bus: str, percent: int) -> None:
        self.set("volumes", self.settings.volumes | {bus: max(0, min(percent, 100))})

    def toggle_mute(self, bus: str) -> None:
        self.set("muted", self.settings.muted | {bus: not self.volume(bus)[1]})

    def set_language(self, code: str) -> None:
        self.set("language", code)
        self.loop.game.context.language = code
        self.loop.replay.start = replace(self.loop.replay.start, language=code)  # to end on the same frame

    # Keys

    def label(self, key: str) -> str:
        return self.loop.labels.get(key, key)

    def labels(self, slot: Slot) -> str:
        return ", ".join(map(self.label, self.bindings.keys(slot))) or "—"

    def title(self, slot: Slot) -> str:
        return self.words(slot.action) if slot.device in SHELL else self.words.action(slot.action)

    def assign(self, slot: Slot, key: str) -> None:
        had = {each: self.bindings.keys(each) for each in self.bindings.all_slots()}
        for loser in self.bindings.assign(slot, key):
            swapped = had[loser] == [key] and self.bindings.keys(loser)
            what, button = ("swapped", self.labels(loser)) if swapped else ("taken", self.label(key))
            self.notices.add(self.words(what, action=self.title(loser), button=button))
        self._rebound()

    def clear(self, slot: Slot) -> None:
        self.bindings.clear(slot)
        self._rebound()

    def reset_keys(self, device: str = "") -> None:
        self.bindings.reset(device)
        self.notices.add(self.words("was_reset"))
        self._rebound()

    def _rebound(self) -> None:
        self.changed = True
        self._bind()

    def _bind(self) -> None:
        layout, designed = self.bindings.layout(), Bindings(self.pack.game, {}).layout()
        self.loop.controls.use(layout)
        self.loop.first_keys = {
            action_label(action): [*keys, *layout["pad1"][action], "—"][0]
            for action, keys in layout["keys1"].items()
            if keys != designed["keys1"][action] or not keys
        }
