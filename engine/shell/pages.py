"""What is on each page of the options menu."""

from collections.abc import Callable
from functools import partial

from engine.shell.bindings import SHELL, Slot
from engine.shell.menu import Item, Menu, Page
from engine.shell.options import Options
from engine.shell.profile import BUSES
from engine.shell.saving import Saving
from engine.text.messages import default_language, languages

_VIDEO = (
    *("solid", "fullscreen", "zoom", "aspect", "integer_scale", "filter"),
    *("shaders", "family", "preset", "supersampling", "vsync", "info"),
)


class Pages:
    def __init__(self, menu: Menu, options: Options, saving: Saving, quit_: Callable[[], None]) -> None:
        self._menu, self._options, self._words, self._quit = menu, options, options.words, quit_
        self._saving = saving
        self.together: Callable[[], Page] | None = None

    def _page(self, name: str, items: list[Item]) -> Page:
        return Page(self._words(name), [*items, self._button("back", self._menu.back)])

    def _button(self, name: str, run: Callable[[], object]) -> Item:
        return Item("button", self._words(name), lambda _: run())

    def _link(self, name: str, page: Callable[[], Page], value: str = "") -> Item:
        return Item("page", self._words(name), lambda _: self._menu.push(page), value)

    def _toggle(self, name: str, value: bool, flip: Callable[[], object]) -> Item:
        return Item("toggle", self._words(name), lambda _: flip(), value)

    def main(self) -> Page:
        options, spoken = self._options, languages(self._options.pack)
        items = [self._button("resume", self._menu.close)]
        items += map(self._saves, filter(self._saving.offers, ("save", "load")))
        if self.together:
            items.append(self._link("rooms.title", self.together))
        if any(map(options.offers, _VIDEO)):
            items.append(self._link("video", self._video))
        if options.offers("audio"):
            items.append(self._link("audio", self._audio))
        if options.offers("controls"):
            items.append(self._link("controls", self._controls))
        if options.offers("language") and len(spoken) > 1:
            items.append(self._link("language", self._language, spoken.get(self._code(), "")))
        if options.offers("pause_away"):
            on = options.settings.pause_away
            items.append(self._toggle("pause_away", on, partial(options.set, "pause_away", not on)))
        if options.offers("quit"):
            items.append(self._link("quit", self._quitting))
        return Page(self._words("options"), items)

    def _saves(self, page: str) -> Item:
        return Item("page", self._words(f"saves.{page}"), lambda _: self._saving.open(page))

    def _quitting(self) -> Page:
        return self._page("quit", [self._button("quit_sure", self._quit)])

    def _video(self) -> Page:
        items = [self._video_item(name) for name in filter(self._options.offers, _VIDEO)]
        return self._page("video", [*items, self._button("reset", self._options.reset_video)])

    def _video_item(self, name: str) -> Item:
        options, label = self._options, self._words(name)
        value, act, obstacle = options.value(name), partial(options.cycle, name), options.obstacle(name)
        if name in ("family", "preset") and not options.value("shaders"):
            obstacle = obstacle or options.describe("shaders")
        if isinstance(value, bool):
            return Item("toggle", label, act, value, obstacle=obstacle)
        return Item("cycle", label, act, self._words.value(name, value), obstacle=obstacle)

    def _audio(self) -> Page:
        options, items = self._options, []
        for bus in BUSES:
            percent, muted = options.volume(bus)
            items.append(Item("range", self._words(bus), partial(options.set_volume, bus), percent))
            items.append(self._toggle(f"mute_{bus}", muted, partial(options.toggle_mute, bus)))
        return self._page("audio", items)

    def _controls(self) -> Page:
        second = ("keys2", "pad2") if self._options.offers("second_player") else ()
        items = [self._link(each, partial(self._device, each)) for each in ("keys1", "pad1", *second, *SHELL)]
        return self._page("controls", [*items, self._button("reset", self._options.reset_keys)])

    def _device(self, device: str) -> Page:
        options = self._options
        slots = [s for s in options.bindings.slots(device) if device not in SHELL or options.offers(s.action)]
        reset = self._button("reset", partial(options.reset_keys, device))
        return self._page(device, [*map(self._key, slots), reset])

    def _key(self, slot: Slot) -> Item:
        title, keys = self._options.title(slot), self._options.labels(slot)
        return Item("key", title, lambda _: self._menu.capture(slot), keys, slot)

    def _code(self) -> str:
        return self._options.loop.game.context.language or default_language(self._options.pack)

    def _language(self) -> Page:
        def choice(code: str, name: str) -> Item:
            return Item("choice", name, lambda _: self._options.set_language(code), code == self._code())

        return self._page("language", [choice(*each) for each in languages(self._options.pack).items()])
