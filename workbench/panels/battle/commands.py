"""What buttons, keys and menus do to groups, waves and attacks."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from engine.content.kinds import KINDS
from engine.content.kinds.battle import KIND, WAVE
from engine.content.schema import filled, listing
from engine.content.validate import validate
from engine.core.data import Record
from workbench.model.edits import Delete, Edit, Insert
from workbench.panels.battle.editing import Editing
from workbench.panels.battle.plans import LONGEST, Bar, Plan, end_of
from workbench.panels.battle.sheet import Placed
from workbench.widgets.chooser import Choice, Chooser
from workbench.widgets.clipboard import copy_json, pasted_json
from workbench.widgets.forms.names import NEW_PROMPT, Names
from workbench.widgets.panel import EditCommand

_MIME = "application/x-playbench-waves"
_COPIED = listing("Waves", WAVE, low=1)


# Groups


def choose_enemy(editing: Editing, anchor: QWidget, wave: int, group: Record) -> None:
    """Add a group of the enemy that is chosen, or of a new one."""
    roster, army = editing.roster, editing.attack.data["army"]
    home = KINDS["army"].path(army) if editing.project.data("army", army) else ""

    def take(name: str, edits: list[Edit]) -> None:
        plan = editing.attack.replacing((), [(wave, group | {"enemy": name})])
        editing.commit("Add a group", Plan([*edits, *plan.edits], plan.bars))

    choices = [
        Choice(name, partial(take, name, []), _about(enemy, name in roster.own), partial(roster.icon, name))
        for name, enemy in roster.enemies.items()
    ]
    Chooser(
        anchor, choices, partial(Names(editing.workspace, "enemy", editing.path, home).new, take), NEW_PROMPT
    )


def _about(enemy: Record, own: bool) -> str:
    return f"{enemy['health']:,} health, {enemy['gold']:,} gold" + ("" if own else ", of another army")


def add_group(editing: Editing, anchor: QWidget, wave: int, group: Record) -> None:
    if editing.enemy:
        editing.commit(
            "Add a group", editing.attack.replacing((), [(wave, group | {"enemy": editing.enemy})])
        )
    else:
        choose_enemy(editing, anchor, wave, group)


def append_group(editing: Editing, anchor: QWidget) -> None:
    """After the others of the selected wave, or else of the last."""
    waves = editing.attack.waves
    wave = max(0, len(waves) - 1) if editing.wave is None else editing.wave
    choose_enemy(editing, anchor, wave, {"at": min(end_of(waves[wave]), LONGEST) if waves else 0})


def nudge(editing: Editing, time: int, waves: int) -> None:
    attack = editing.attack
    editing.commit("Move groups", attack.placing(attack.shifted(editing.bars, time, waves)))


def go_to_source(editing: Editing, placed: Placed | None = None) -> None:
    """To where an inherited group is written, or else to the attack that this one is like."""
    name, army = placed.group.source if placed else editing.attack.data["like"], editing.attack.data["army"]
    attacks = (editing.project.data("battle", name) or {"attacks": []})["attacks"]
    index = next((number for number, each in enumerate(attacks) if each["army"] == army), 0)
    within = ("waves", placed.wave, "groups", placed.group.number) if placed else ()
    editing.workspace.open(KIND.path(name), ("attacks", index, *within))


def stop_inheriting(editing: Editing) -> None:
    editing.commit("Stop inheriting", Plan(editing.attack.disinheriting()))


# Waves


def add_wave(editing: Editing, wave: Record | None = None, after: int | None = None) -> None:
    """By default an empty one, at the end."""
    attack = editing.attack
    place = len(attack.waves) if after is None else attack.place_after(after)
    editing.change_waves("Add a wave", partial(attack.inserting, place, wave or {}), place)


def move_wave(editing: Editing, to: int) -> None:
    if editing.wave is not None and editing.wave != to and 0 <= to < len(editing.attack.waves):
        editing.change_waves("Move a wave", partial(editing.attack.moving, editing.wave, to), to)


def own_settings(editing: Editing, wave: int) -> None:
    """Give an inherited wave a health and a pause of its own, for the inspector."""
    editing.change_waves("Adjust an inherited wave", partial(editing.attack.reaching, wave + 1), wave)


# The Edit menu, which acts on the selected groups, or else on the selected wave


def perform(editing: Editing, command: EditCommand) -> None:
    attack = editing.attack
    if command == "select_all":
        editing.select(Bar(w, n) for w, wave in enumerate(attack.own) for n in range(len(wave["groups"])))
    elif command == "paste":
        _paste(editing)
    elif editing.wave is not None:
        steps: dict[str, tuple[Callable[[Editing, int], None], ...]] = {
            "copy": (_copy,),
            "cut": (_copy, _delete),
            "delete": (_delete,),
            "duplicate": (_duplicate,),
        }
        for step in steps[command]:
            step(editing, editing.wave)


def _copy(editing: Editing, wave: int) -> None:
    attack, bars = editing.attack, sorted(editing.bars)
    waves = [
        {"groups": [attack.group(bar) for bar in bars if bar.wave == number]}
        for number in range(wave, bars[-1].wave + 1 if bars else 0)
    ]
    copy_json(_MIME, {"whole": not bars, "waves": waves or [attack.copy_of(wave)]})


def _paste(editing: Editing) -> None:
    """A wave goes after the selected one. Groups go into it, and into those that follow."""
    match pasted_json(_MIME):
        case {"whole": whole, "waves": waves} if editing.data["attacks"] and not validate(_COPIED, waves):
            waves, first = filled(_COPIED, waves), editing.wave
            if whole:
                add_wave(editing, waves[0], first)
                return
            first = len(editing.attack.waves) if first is None else first
            new = [(number, group) for number, wave in enumerate(waves, first) for group in wave["groups"]]
            editing.commit("Paste groups", editing.attack.replacing((), new))


def _delete(editing: Editing, wave: int) -> None:
    if editing.bars:
        editing.commit("Delete groups", editing.attack.replacing(editing.bars, []))
    else:
        editing.change_waves("Delete a wave", partial(editing.attack.removing, wave), wave)


def _duplicate(editing: Editing, wave: int) -> None:
    """Groups follow on after their originals."""
    attack = editing.attack
    if groups := [attack.group(bar) for bar in editing.bars]:
        span = max(each["at"] + each["over"] for each in groups) - min(each["at"] for each in groups)
        copies = attack.shifted(editing.bars, span + 1000)
        editing.commit("Duplicate groups", attack.replacing((), list(copies.values())))
    else:
        add_wave(editing, attack.copy_of(wave), wave)


# Attacks


def add_attack(editing: Editing, anchor: QWidget, model: Record | None = None) -> None:
    """For an army that does not attack here yet. With a `model`, it starts as a copy of that."""
    names, attacks = Names(editing.workspace, "army"), editing.data["attacks"]

    def take(army: str, edits: list[Edit]) -> None:
        place = len(editing.data["attacks"])
        attack = Insert(editing.path, ("attacks", place), (model or {}) | {"army": army})
        if editing.workspace.edit("Add an attack", [*edits, attack]):
            editing.show_attack(place)

    free = [each for each in names.known(take) if all(each.title != attack["army"] for attack in attacks)]
    Chooser(anchor, free, partial(names.new, take), "The army that attacks")


def delete_attack(editing: Editing) -> None:
    if editing.workspace.edit("Delete an attack", [Delete(editing.path, ("attacks", editing.index))]):
        editing.select()
