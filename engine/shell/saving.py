"""The Save and Load pages, and writing what the game asks to have kept."""

import time
from functools import partial

from engine.core.data import TICKS_PER_SECOND, Record
from engine.flow import autosave, route, saves
from engine.shell import signs
from engine.shell.menu import Item, Menu, Page
from engine.shell.options import Options
from engine.shell.profile import Profile
from engine.shell.shelf import Entry
from engine.text.messages import translated

_ANYWHERE = *saves.TOLD, "map:", "campaign:", "battle:"


class Saving:
    def __init__(self, menu: Menu, options: Options, profile: Profile) -> None:
        self._menu, self._options, self._words, self._loop = menu, options, options.words, options.loop
        self._profile, self._shelf, self._context = profile, profile.shelf, options.loop.game.context
        self._entries: list[Entry] = []  # as they were when a page was opened, so that drawing reads no file
        for entry in self._shelf.entries(options.pack):
            if entry.saved:
                break
            self._explain(entry)

    # Keeping

    def keep(self) -> None:
        pack, filing = self._options.pack, self._context.filing
        if not self._loop.autosaves:
            filing.clear()
        while filing:
            match filing.pop(0):
                case "save", dict(saved):
                    self._shelf.autosave(saved, pack)
                case "begin", saved:
                    self._shelf.begin(saved)
                case "erase", _:
                    self._shelf.erase(pack, every=not self.offers("load"))
                    if not filing and (older := self._shelf.offer_newest(pack)):
                        self._loop.offer(older)
                case _, earned:
                    self._profile.keep_earned(earned, pack)

    def close(self) -> None:
        """A story or novel is saved as it stands, unless the player has just saved or loaded it."""
        self.keep()
        game, unfit = self._loop.game, self._loop.offering or self._loop.failed or not self._loop.autosaves
        if autosave.applies(self._context) and not unfit and (saved := game.snapshot()):
            self._shelf.autosave(saved, game.pack)

    # Pages

    def offers(self, page: str) -> bool:
        """Whether the options menu has it now."""
        pack, scene = self._options.pack, self._context.scene
        if self._context.room:
            return False
        if (where := pack.game["saves"]["menu"]) != "told":
            return where == "always" and (page == "load" or scene.startswith(_ANYWHERE))
        scenes = [node["scene"] for node in route.flow_of(pack)["nodes"]] if page == "load" else []
        return any(each.startswith(saves.TOLD) for each in (scene, *scenes)) or bool(
            page == "load" and pack["story"]
        )

    def open(self, page: str) -> None:
        """The page "save" or "load", within the menu or else by itself."""
        self._entries = self._shelf.entries(self._options.pack)
        show = self._menu.push if self._menu.is_open else self._menu.open
        show(self._save_page if page == "save" else self._load_page)

    def _back(self, name: str = "back") -> Item:
        return Item("button", self._words(name), lambda _: self._menu.back())

    def _title(self, entry: Entry) -> str:
        return str(entry.slot) if entry.slot else self._words("saves.auto")

    def _label(self, entry: Entry) -> str:
        place = self._words("saves.unloadable")
        if entry.saved:
            place = translated(self._options.pack, self._context.language, entry.saved["place"])
        return self._words("saves.row", slot=self._title(entry), place=" ".join(place[:80].split()))

    def _facts(self, entry: Entry) -> str:
        played = signs.clock(entry.saved["played"] // TICKS_PER_SECOND) if entry.saved else ""
        date = time.strftime("%Y-%m-%d %H:%M", time.localtime(entry.written))
        return self._words("saves.facts", played=played, date=date).strip()

    def _in_slot(self, slot: int) -> Entry | None:
        return next((each for each in self._entries if each.slot == slot), None)

    def _save_page(self) -> Page:
        items = []
        for slot in range(1, self._options.pack.game["saves"]["slots"] + 1):
            label, facts = self._words("saves.row", slot=slot, place=self._words("saves.empty")), ""
            if entry := self._in_slot(slot):
                label, facts = self._label(entry), self._facts(entry)
            items.append(Item("page", label, partial(self._pick, slot), facts))
        return Page(self._words("saves.save"), [*items, self._back()], wide=True)

    def _pick(self, slot: int, _: int) -> None:
        self._entries = self._shelf.entries(self._options.pack)
        if entry := self._in_slot(slot):
            self._menu.push(partial(self._asking, entry))
        else:
            self._save(slot, None)

    def _asking(self, entry: Entry) -> Page:
        label = self._words("saves.replace", save=self._label(entry))
        replace = Item("page", label, lambda _: self._save(entry.slot, entry), self._facts(entry))
        return Page(self._words("saves.ask", slot=entry.slot), [self._back("saves.keep"), replace], wide=True)

    def _save(self, slot: int, replacing: Entry | None) -> None:
        saved: Record | None = self._loop.game.snapshot()
        if not saved:
            self._options.notices.add(self._words("saves.not_now"), alarming=True)
        elif self._shelf.save(slot, saved, self._options.pack, replacing):
            self._loop.offer(saved)
            self._options.notices.add(self._words("saves.saved", slot=slot))
            self._menu.close()

    def _load_page(self) -> Page:
        items = [Item("page", self._label(e), partial(self._load, e), self._facts(e)) for e in self._entries]
        none = self._words("saves.none")
        items = items or [Item("button", none, lambda _: None, obstacle=none)]
        return Page(self._words("saves.load"), [*items, self._back()], wide=True)

    def _load(self, entry: Entry, _: int) -> None:
        if not entry.saved:
            self._explain(entry)
            return
        self.close()  # so that the game that is left is not lost
        self._shelf.offered = entry
        self._loop.offer(entry.saved, load=True)
        self._menu.close()

    def _explain(self, entry: Entry) -> None:
        assert entry.refusal
        reason = self._words(f"saves.{entry.refusal.cause}", name=entry.refusal.name)
        said = self._words("saves.refused", file=entry.file, reason=reason)
        self._options.notices.add(said, alarming=True)
