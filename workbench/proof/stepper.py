"""Making one move from one spot, by the real rules."""

from typing import Any

from engine.core.context import Place
from engine.core.data import GameError
from engine.core.pack import Pack
from engine.dialogue.machine import DialogueError, Turn
from engine.flow import links, route
from engine.rules.script import data_at
from engine.scenes.novel import DONE
from engine.scenes.story.routes import Footprint
from engine.scenes.story.site import Site, Thing
from engine.scenes.story.state import PLAYER, RESUME, Dealing, Intent, Player
from workbench.proof.gauges import Gauges, Pairs
from workbench.proof.outline import Outline
from workbench.proof.players import Elsewhere, Moves, Reader, Teller
from workbench.proof.spots import AUTO, END, ROOM, Change, Move, Spot
from workbench.proof.trial import Trial, Unknown

_NO_STATE: Any = None  # a teller's state is the trial's


class Stepper:
    def __init__(self, pack: Pack, outline: Outline) -> None:
        self.pack, self.outline = pack, outline
        chores = [each for some in outline.chores.values() for each in some]
        gauges = Gauges(pack, [{"do": data_at(pack, each.place), "if": each.conditions} for each in chores])
        self.trial, self._talks = Trial(pack, gauges), sorted(gauges.talks)
        self.elsewhere = Elsewhere(self.trial)
        self.endings_end = False
        """Whether a story's endings count as the end even where the flow goes on."""
        self.sent: Moves = {}
        for name in pack["map"] if gauges.walks and pack["story"] else ():
            site = Site(pack, name)
            for who, entrance in gauges.walks:
                for each in site.figures.values():
                    if who == f"figure:{each.data['name']}" and entrance in site.entrances:
                        self.sent.setdefault(name, {}).setdefault(each.id, set()).add(
                            site.entrance(entrance).cell
                        )
        self._cast()

    def _cast(self) -> None:
        self.trial.begin(())
        scenes = (each.partition(":") for each in self.outline.scenes.values())
        self._tellers = {
            name: Teller(self.trial, name, self.sent) for kind, _, name in scenes if kind == "story"
        }

    def teller(self, node: str) -> Teller:
        return self._tellers[self.outline.scenes[node].partition(":")[2]]

    def learn_stands(self) -> bool:
        """Whether a figure was sent where none was expected. If so, the maps' places are worked out anew."""
        news = [
            (name, who, cell)
            for teller in self._tellers.values()
            for name, figures in teller.world.moved.items()
            for who, cells in figures.items()
            for cell in cells - self.sent.get(name, {}).get(who, set())
        ]
        for name, who, cell in news:
            self.sent.setdefault(name, {}).setdefault(who, set()).add(cell)
        if news:
            self._cast()
        return bool(news)

    def moves(self, spot: Spot) -> list[Move]:
        chores = [Move("chore", n) for n in range(len(self.outline.chores.get(spot.node, ())))]
        match spot.kind:
            case "end" | "fault" | "unknown":
                return []
            case "talk" | "chat":
                options = [Move("choose", n) for n in range(len(self.elsewhere.reader.gates(spot.cursor)))]
                return [*(options or [Move("next")]), *[Move("leave")] * (spot.kind == "talk")]
            case "scene":
                return [*(Move("outcome", each) for each in self.outline.outcomes(spot.node)), *chores]
            case "free":
                floor = self.teller(spot.node).world.floor_of(spot.map)
                near = [
                    Move("interact" if each.interactions else "exit", each.id)
                    for each in (*floor.site.active, *floor.site.exits.values())
                    if any(floor.beside(where, spot.cell) for where in floor.stands(each))
                ]
                walks = [Move("walk", cell) for cell in floor.steps(spot.cell)]
                return [*near, *walks, *(Move("resume", each) for each in self._talks), *chores]
        return [AUTO]

    def is_open_to(self, spot: Spot, change: Change) -> bool:
        """Whether another player can make it while play stands there. On entering, the player has come late."""
        return spot.kind in ("free", "talk", "enter") and self.teller(spot.node).name == change.story

    def make(self, spot: Spot, move: Move) -> Spot | None:
        """Where it leads, or None if it is refused. The trial has what it read, wrote and marked."""
        after = self._make(spot, move)
        while spot.kind == "blur" and spot.then:
            spot = spot.then
        if after and spot.kind in ("free", "talk", "enter", "rest"):
            self._mark_change(self.teller(spot.node), move.about.writes if move.kind == "other" else ())
        return after

    def _mark_change(self, story: Teller, heard: Pairs) -> None:
        if not story.shared:
            return
        before = dict(self.trial.trail)
        after, known = before | self.trial.writes()[0], before | dict(heard)
        if writes := tuple((key, after[key]) for key in story.shared if after.get(key) != known.get(key)):
            self.trial.marks.append((ROOM, Change(story.name, writes), heard))

    def _make(self, spot: Spot, move: Move) -> Spot | None:
        try:
            match spot.kind:
                case "start":
                    return self._arrive(spot, self.outline.first)
                case "blur":
                    key, values = spot.about
                    self.trial.write(key, values[self.trial.pick(len(values))])
                    return spot.then
                case "link":
                    return self._link(spot)
                case "scene" | "chat":
                    return self._elsewhere(spot, move)
            return self._in_story(self.teller(spot.node), spot, move)
        except Unknown as why:
            return Spot("unknown", about=str(why))
        except DialogueError as error:
            return Spot("fault", about=(error.cause, error.file, error.line))
        except (GameError, ValueError) as error:
            return Spot("fault", about=(str(error), "", 0))

    # The flow

    def _link(self, spot: Spot) -> Spot | None:
        self.trial.node = spot.node
        if not (link := links.link_for(self.elsewhere.runner, spot.about)):
            return spot.then
        if spot.begun and self.outline.ends(spot.node, link["to"]):
            giving_up = not self.outline.is_told(spot.node) and self.outline.outcomes(spot.node)[spot.about]
            return spot.then if giving_up else END
        return self._arrive(spot, link["to"], links.effects_of(self.trial, link))

    def _arrive(self, spot: Spot, name: str, effects: Place = ()) -> Spot | None:
        if node := route.node_named(self.pack, name):
            if node["fresh"] and spot.kind != "start":
                for key, start in self.trial.starts.items():
                    self.trial.write(key, start)
            for each in node["values"]:
                self.trial.set(
                    each["variable"],
                    self.elsewhere.runner.script.value(each["value"])(self.elsewhere.runner.call()),
                )
            links.run_effects(self.elsewhere.runner, effects, name)
        kind, _, scene = self.outline.scenes[name].partition(":")
        if kind == "dialogue":
            return self._chat(Spot("link", name, about=DONE, then=END), scene, "")
        return Spot("enter", name) if kind == "story" else Spot("scene", name, begun=spot.begun)

    # Outside stories

    def _chat(self, then: Spot, file: str, title: str) -> Spot:
        self.elsewhere.cues, self.elsewhere.reader.passed = [], ()
        return self._chatted(then, self.elsewhere.talk.start(file, title))

    def _chatted(self, then: Spot, turn: Turn) -> Spot:
        stage, trial = self.elsewhere, self.trial
        turn = stage.talk.settled(turn)
        if any(cue["type"] in ("quit", "restart_game") for cue in stage.cues) and then.kind == "link":
            return END
        if trial.leaving:
            raise Unknown("a conversation outside a story goes to a map")
        if trial.outcome:
            return Spot("link", then.node, about=trial.outcome, then=then, begun=then.begun)
        if not turn.cursor:
            return then
        return Spot("chat", then.node, cursor=turn.cursor, about=stage.reader.offered, then=then)

    def _is_open(self, reader: Reader, spot: Spot, move: Move, offered: tuple[bool, ...] | None) -> bool:
        reader.passed = spot.cursor if move.kind == "next" else ()
        if move.kind != "choose":
            return True
        is_open = offered[move.about] if offered else reader.allows(spot.cursor, move.about)
        self.trial.marks += [("line", reader.gates(spot.cursor)[move.about]["key"])] * is_open
        return bool(is_open)

    def _elsewhere(self, spot: Spot, move: Move) -> Spot | None:
        stage = self.elsewhere
        stage.cues = []
        if move.kind == "outcome":
            return Spot("link", spot.node, about=move.about, then=spot, begun=spot.begun)
        if move.kind == "chore":
            place, conditions = self.outline.chores[spot.node][move.about]
            if not stage.runner.script.holds(conditions, stage.runner.call()):
                return None
            stage.runner.run_at_once(place, f"effects of the {place[0]} “{place[1]}”")
            self.trial.outcome, self.trial.leaving = "", None
            talk = next((cue for cue in stage.cues if cue["type"] == "talk"), None)
            return self._chat(spot, talk["dialogue"], talk["node"]) if talk else spot
        assert spot.then
        if not self._is_open(stage.reader, spot, move, spot.about):
            return None
        return self._chatted(spot.then, stage.talk.resume(spot.cursor, move.about))

    # In stories

    def _in_story(self, story: Teller, spot: Spot, move: Move) -> Spot | None:
        world, trial = story.world, self.trial
        offered, asked = spot.about if spot.kind == "talk" else (None, ())
        story.reader.passed = ()
        for (_, variable), value in move.about.writes if move.kind == "other" else ():
            trial.set(variable, value)
        if spot.kind == "enter":
            if move.kind == "other":
                return spot
            name, cell = trial.read_of(("at", story.name)) or (story.data["map"], None)
            pose = story.site(name).entrance(story.data["entrance"])
            world.stand(name, cell or pose.cell, None, ())
            new_game, trial.fired["begun:"] = "begun:" not in trial.fired, 1
            story.arrive(Player(name, world.cell, "se", *[_NO_STATE] * 11), _NO_STATE, new_game)
            return self._after(story, spot, move)
        world.stand(spot.map, spot.cell, spot.dealing, asked)
        intent: Intent | None = None
        if spot.kind == "rest":
            story.rest()
        elif move.kind == "other":
            if spot.kind == "talk":
                world.said, story.reader.offered = story.reader.turn_at(spot.cursor, offered), offered
            story.notice(_NO_STATE, _NO_STATE, trial.changed)
        elif spot.kind == "talk":
            if not self._is_open(story.reader, spot, move, offered):
                return None
            world.said, intent = (
                story.reader.turn_at(spot.cursor, offered),
                Intent(move.kind, move.about or 0),
            )
        elif move.kind == "chore":
            place, conditions = self.outline.chores[spot.node][move.about]
            if not world.holds(conditions, f"the {place[0]} “{place[1]}”"):
                return None
            world.run(place, f"effects of the {place[0]} “{place[1]}”")
            world.cues = []
            story.notice(_NO_STATE, _NO_STATE, trial.changed)
        elif not (intent := self._approach(story, spot, move)):
            return None
        if intent and story.apply(_NO_STATE, _NO_STATE, intent).receipt.refusal:
            return None
        trial.marks += [("exit", spot.map, move.about)] * (move.kind == "exit")
        return self._after(story, spot, move)

    def _approach(self, story: Teller, spot: Spot, move: Move) -> Intent | None:
        """Put the player where the move is made."""
        world = story.world
        floor = world.floor_of(spot.map)
        if move.kind == "resume":
            return RESUME if world.recall(Dealing(spot.map, PLAYER, move.about)) else None
        if move.kind == "walk":
            world.cell = floor.beside(Footprint(*move.about), spot.cell) or spot.cell
            world.focus = [spot.cell, move.about]
            return Intent("walk", *move.about)
        thing: Thing = (floor.site.figures if move.kind == "interact" else floor.site.exits)[move.about]
        where = world.footprint(thing.id) if move.kind == "interact" else thing.footprint
        if not (cell := floor.beside(where, spot.cell)):
            return None
        world.cell = cell
        self.trial.marks.append(("near", spot.map, thing.id))
        if move.kind == "exit":
            world.focus = [cell, *where.cells()]
        elif any(world.recall(each.dealing) for each in thing.interactions if each.data["dialogue"]):
            return RESUME
        return Intent(move.kind, thing.id)

    def _after(self, story: Teller, spot: Spot, move: Move) -> Spot:
        world, trial = story.world, self.trial
        for each in dict.fromkeys([*world.recalled, *world.checkpoints]):
            if (cursor := world.checkpoints.get(each, 0)) != ():
                trial.write(("left", each), cursor)
        name, cell = world.site.name, world.floor_of(world.site.name).place(world.cell)
        if any(cue["type"] in ("quit", "restart_game") for cue in world.cues):
            return END
        here = Spot("free", spot.node, name, cell)
        if world.dealing:
            asked = tuple(each for each, cursor in world.checkpoints.items() if not cursor)
            about = story.reader.offered, asked
            here = Spot("talk", spot.node, name, cell, world.dealing, world.said.cursor, about)
        elif spot.kind != "rest" and (
            cell in world.floor_of(name).blockers
            or (story.has_tests and (spot.kind != "free" or trial.writes()[0]))
        ):
            here = here._replace(kind="rest")
        if not trial.outcome:
            return here
        trial.marks += [("ending", story.name, world.ended)] * bool(world.ended)
        if world.ended and (self.endings_end or self.outline.is_last(spot.node, world.ended)):
            return END
        trial.write(("at", story.name), (name, cell))
        return Spot("link", spot.node, about=trial.outcome, then=END if world.ended else here)
