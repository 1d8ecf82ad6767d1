"""The proof: chart the moves, search the part that bears on ending, and then the part that bears on what is left."""

from collections.abc import Callable, Collection, Hashable, Iterator, Mapping
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import islice
from operator import attrgetter
from typing import Any, cast

from oxidd.util import DDMemoryError

from engine.content.outcomes import Reach
from engine.core.pack import Pack
from workbench.proof.budget import Budget, Exhausted
from workbench.proof.chart import Chart, State
from workbench.proof.gauges import Key
from workbench.proof.guide import Guide, Lost, Stride, taken
from workbench.proof.outline import Outline
from workbench.proof.rehearsal import Arrived, rehearse
from workbench.proof.results import Flaw, Proof, Way
from workbench.proof.scout import Scout
from workbench.proof.search import Region, Rings, Search, without
from workbench.proof.sets import Arrow, States
from workbench.proof.sieve import Sieve
from workbench.proof.slices import LOOSE, Slice
from workbench.proof.spots import TALKS, Move
from workbench.proof.stepper import Stepper
from workbench.proof.wording import Wording, at_line

_SHARES = {
    "chart": 15e6,
    "scout": 10e6,
    "spread": 2e6,
    "ending": 15e6,
    "company": 15e6,
    "company spread": 8e6,
    "marks": 15e6,
    "shortest": 4e6,
    "walkthrough": 0.3e6,
    "replays": 60e6,
}
_MOST_TOLD = 20  # of each kind of error
_FEW_KEYS = 100  # with more, a search forward for marks is not worth trying
_SEEDS = 60
_ALWAYS = "that an ending always remains"
_BOUND = "the search reached its bound"
_OUT = Exhausted, Lost, DDMemoryError, RecursionError


def _goes_on(arrow: Arrow) -> bool:
    return arrow.move.kind not in ("leave", "other")


def _is_own(arrow: Arrow) -> bool:
    return arrow.move.kind != "other"


def _deeds(strides: list[Stride]) -> list[Move]:
    return [each.move for each in strides if each.move.kind in ("interact", "exit", "choose")]


class Prover:
    def __init__(
        self,
        pack: Pack,
        reaches: Mapping[str, Reach],
        replays: bool = False,
        effort: float = 1,
        cancelled: Callable[[], bool] = lambda: False,
    ) -> None:
        """`effort` scales the bound. Without `replays`, a way is played only if the search cannot vouch for it."""
        self.budgets = {name: Budget(share * effort, cancelled) for name, share in _SHARES.items()}
        self._replays, self.proof = replays, Proof()
        self.chart = self._charted(Stepper(pack, Outline(pack, reaches)))
        self._wording = Wording(self.chart)
        self._doubts: dict[str, Flaw] = {}
        self._needed: set[Key] = set()  # those that a way that was found writes
        self._undecided: list[tuple[Arrow, States]] = []  # those that `_arrivals` has yet to come to
        self._company = False  # whether the searches take in other players
        self._ending: Search | None = None
        self.seen: set[Hashable] = set()
        """The marks that can be reached."""

    def _charted(self, stepper: Stepper) -> Chart:
        while True:
            chart = Chart(stepper, self.budgets["chart"])
            if self.budgets["chart"].left < 0:
                return chart
            if stepper.learn_stands():
                continue
            has_end = any(leaf.to == chart.end for leaf in chart.all_leaves())
            marks: Any = (mark for leaf in chart.all_leaves() for mark in leaf.marks)
            if has_end or stepper.endings_end or not any(mark[0] == "ending" for mark in marks):
                return chart
            stepper.endings_end = True  # the flow goes round for ever

    def prove(self) -> Proof:
        proof = self.proof
        try:
            self._prove_ending()
            if self.chart.changes and not (proof.flaws or self._doubts):
                self._company = True
                self._prove_ending()
        except _OUT:
            self._doubt(_ALWAYS + " when others play too" * self._company, _BOUND)
        if self.chart.changes and not self._company:
            self._company, self._ending = True, None
        if any(each.severity == "error" for each in proof.flaws):
            proof.verdict, proof.walkthrough = "faulty", None
        elif self._doubts:
            proof.verdict = "unproven"
        self._prove_marks()
        proof.flaws = [*proof.flaws, *self._doubts.values()]
        return proof

    def _doubt(self, what: str, why: str, arrow: Arrow | None = None) -> None:
        where = self._wording.where(arrow.source, arrow.move) if arrow else self._wording.home
        self._doubts.setdefault(what + why, Flaw("unproven", where, f"It is not proved {what}: {why}."))

    # Endings

    def _searched(self, share: str, marks: Collection[Hashable] = ()) -> Search:
        budget = self.budgets[share]
        search = self.search = Search(Slice(self.chart, budget, marks, self._company), budget)
        if not marks or len(search.part.keys) <= _FEW_KEYS:
            search.spread(replace(self.budgets["company spread" if self._company else "spread"]))
        return search

    def _arrivals(
        self, goal: Region, within: Region | None = None, name: Callable[[Arrow], Hashable] = attrgetter("to")
    ) -> Iterator[Arrow]:
        """Of the arrows that can really lead into a region, one of each name."""
        search, within = self.search, within or self.search.possible
        arrows = [
            (each, search.sets.before(each, goal[each.to]) & within[each.source])
            for each in search.sets.arrows
            if each.to in goal and each.source in within
        ]
        self._undecided = arrows
        for arrow in taken(search, arrows, self.seen):
            yield arrow
            arrows[:] = [
                each for each in arrows if name(each[0]) != name(arrow) and each[0].to not in self.seen
            ]

    def _prove_ending(self) -> None:
        """Other players can get in the way, but are never counted on for help."""
        search, spots = self._searched("company" if self._company else "ending"), self.chart.spots
        self._ending = search
        possible, unknown = search.possible, search.of_kind("unknown")
        blur = next(self._arrivals(search.of_kind("blur")), None)
        groups: Region = {
            mark: each for mark, each in possible.items() if isinstance(mark, tuple) and mark[0] == LOOSE
        }
        for arrow in islice(self._arrivals(groups), _MOST_TOLD):
            self._doubt(_ALWAYS, "it matters which of a group comes once all have been seen", arrow)
        self._is_exact = not (blur or self._doubts)
        for arrow in islice(self._arrivals(unknown), _MOST_TOLD):
            self._doubt("what follows here", spots[cast(int, arrow.to)].about, arrow)
        for arrow in islice(self._arrivals(search.of_kind("fault")), _MOST_TOLD):
            cause, file, line = spots[cast(int, arrow.to)].about
            where = at_line(file, line) if file else self._wording.where(arrow.source, arrow.move)
            flaw = Flaw("endless" if "without end" in cause else "fault", where, f"Play stops here. {cause}")
            self._report(flaw, arrow, possible, possible, None)
        ends = search.of_kind("end", "fault") | self._traps() | unknown
        if not self._should_end():
            self.proof.verdict = "open"
            return
        states = search.of_kind(*{spot.kind for spot in spots})
        live = search.toward(ends, states, by=_is_own)
        if 0 not in live.region:
            message = "The story cannot be finished: no ending can be reached from its start."
            self.proof.flaws.append(Flaw("unfinishable", self._wording.home, message))
            return
        self._dead_ends(live.region, without(states, live.region))
        if self.proof.flaws:
            return
        if blur and next(
            self._arrivals(without(states, search.toward(ends, states, True, _is_own).region)), None
        ):
            name = spots[cast(int, blur.to)].about[0][1]
            self._doubt(_ALWAYS, f"“{name}” can grow without limit and also shrink", blur)
        if self._company:
            return
        self.proof.verdict, goal = "sound", search.of_kind("end")
        if self._doubts:
            live = search.toward(goal, states)
        if 0 in live.region:
            self.proof.walkthrough = self._way(goal, states, self._is_over, "walkthrough", rough=live)
        if not (self.proof.walkthrough or self._doubts):
            self._doubt("that the story can be finished", "no way that was found could be played")

    def _is_over(self, at: int, state: State) -> bool:
        return at == self.chart.end

    def _should_end(self) -> bool:
        """A story that has no ending yet is not at fault for that."""
        outline, pack = self.chart.stepper.outline, self.chart.stepper.pack
        scenes = [outline.scenes[node].partition(":") for node in outline.told]
        return any(leaf.to == self.chart.end for leaf in self.chart.all_leaves()) or any(
            kind == "story" and pack["story"][name]["endings"] for kind, _, name in scenes
        )

    def _traps(self) -> Region:
        """Report the conversations that can come to go round for ever, and give their states."""
        search = self.search
        talks = search.of_kind(*TALKS, "blur")
        outside = without(search.possible, talks)
        traps = without(talks, search.toward(outside, talks, by=_goes_on).region)
        free, told = without(search.possible, traps), set[Hashable]()
        for arrow in islice(self._arrivals(traps, free), _MOST_TOLD):
            spot, trail = arrow.to, list[Hashable]()
            states = search.sets.after(arrow, free[arrow.source]) & traps[spot]
            while spot not in trail:
                trail.append(spot)
                onward = (
                    (each.to, search.sets.after(each, states))
                    for each in filter(_goes_on, search.leaving[spot])
                )
                spot, states = next(
                    (each for each in onward if each[0] in traps and each[1].satisfiable()), (spot, states)
                )
            if spot not in told:
                where = self._wording.where(cast(int, spot), Move("next"))
                message = "The conversation can come to go round here for ever, whatever is chosen."
                self._report(Flaw("endless", where, message), arrow, traps, free, partial(self._is_in, traps))
            told.update(trail)
        return traps

    def _is_in(self, region: Region, at: int, state: State) -> bool:
        states, bits = region.get(self.search.part.kept(at)), self.search.sets.bits(state)
        return states is not None and bits is not None and states.eval(bits)

    def _dead_ends(self, live: Region, dead: Region) -> None:
        """One for each move that can lead from where an ending remains to where none does."""

        def name(arrow: Arrow) -> Hashable:
            is_leaving = arrow.move.kind == "leave"
            return self.chart.spots[arrow.source].dealing if is_leaving else self._wording.where(*arrow[:2])

        if self._company and dead and self.search.is_exact:  # others can also lead back out of a dead end
            live = self.search.kept_to(live)
        for count, arrow in enumerate(self._arrivals(dead, live, name)):
            if count == _MOST_TOLD:
                self._doubt("that there are no more dead ends", f"only the first {_MOST_TOLD} are listed")
                return
            deed = self._wording.deed(*arrow[:2])
            message = f"Dead end: {deed[0].lower()}{deed[1:]}, and there may be no way left to an ending."
            if self._company:
                message += " It takes other players in the room."
            flaw = Flaw("dead end", self._wording.where(*arrow[:2]), message)
            self._report(flaw, arrow, dead, live, partial(self._is_in, dead))

    def _report(
        self, flaw: Flaw, last: Arrow, goal: Region, within: Region, has_arrived: Arrived | None
    ) -> None:
        is_guess = self._company and not self.search.is_exact  # of what others can do
        if not is_guess:
            flaw.way = self._way({last.to: goal[last.to]}, within, has_arrived, "shortest", last)
        if is_guess or not (flaw.way or self._is_exact):
            flaw.kind, flaw.message = "unproven", f"It is not proved that this cannot happen. {flaw.message}"
            self._doubts[flaw.message] = flaw
        else:
            self.proof.flaws.append(flaw)

    def _way(
        self,
        goal: Region,
        within: Region,
        has_arrived: Arrived | None,
        share: str,
        last: Arrow | None = None,
        rough: Rings | None = None,
    ) -> Way | None:
        """The shortest, if there is the budget for that. None if it is in doubt and could not be played."""
        search, found = self.search, list[Rings]()
        with suppress(Exhausted), search.sets.spending(self.budgets[share]):
            found.append(search.shortest(goal, within, last))
        shortest, way = bool(found), None
        if rough:
            found.append(rough)
        elif last and not found:
            found.append(search.from_start(goal, search.helping([last]), within, last))
        for rings in found:
            guide = Guide(search, rings)
            strides = guide.strides()
            self._needed.update(key for each in strides for key, _ in each.leaf.writes)
            way, shortest = Way(self._wording.steps(strides), shortest), False
            if self._is_exact and not self._replays:
                return way
            with suppress(Exhausted):
                way.replay, played = rehearse(guide, has_arrived, self.budgets["replays"], _SEEDS)
                way.whole = played is not None
                if played and _deeds(played) != _deeds(strides):
                    way.steps, way.shortest = self._wording.steps(played), False
            if way.replay:
                return way
        return way if self._is_exact else None

    # All else

    def _narrow(self, asked: set[Hashable], scout: Scout) -> None:
        """Take out the marks that can be decided without a search of their own."""
        budget = self.budgets["marks"]
        part = Slice(self.chart, budget, asked, self._company)
        if self._ending:
            asked &= self._ending.allowed(part)
        sieve = Sieve(part, budget)
        asked &= {edge.to for edge in sieve.open}
        with suppress(Exhausted):
            scout.seek(asked, part, sieve)
        self.seen |= scout.marks
        asked -= self.seen

    def _prove_marks(self) -> None:
        wanted = self._wording.wanted()
        charted = {mark for leaf in self.chart.all_leaves() for mark in leaf.marks}
        scout, why = Scout(self.chart, self.budgets["scout"], self._needed), ""
        with suppress(Exhausted):
            scout.roam(charted)
        self.seen |= scout.marks
        asked = (charted - self.seen).intersection(wanted)
        unknown = any(spot.kind == "unknown" for spot in self.chart.spots)
        unsure: Collection[Hashable] = set(wanted) if unknown else asked
        if asked:
            with suppress(*_OUT):
                self._narrow(asked, scout)
        if asked or (unknown and not self.seen.issuperset(wanted)):
            why = _BOUND
            with suppress(*_OUT):
                search = self._searched("marks", asked)
                if next(self._arrivals(search.of_kind("unknown")), None):
                    why = "what follows some moves is not known"
                else:
                    unsure = asked
                is_known, self._undecided = (
                    unsure is asked,
                    [(each, search.sets.all) for each in search.sets.arrows],
                )
                try:
                    self.seen.update(
                        arrow.to for arrow in self._arrivals(dict.fromkeys(asked, search.sets.all))
                    )
                finally:
                    unsure = {arrow.to for arrow, _ in self._undecided} if is_known else unsure
        missed = [mark for mark in wanted if mark not in self.seen]
        sure = [mark for mark in missed if mark not in unsure]
        for where, what, fault in self._wording.missed(sure):
            self.proof.flaws.append(Flaw("unreachable", where, f"{what[0].upper()}{what[1:]} {fault}."))
        known = set(sure)
        for where, what, _ in self._wording.missed([mark for mark in missed if mark not in known]):
            self.proof.flaws.append(
                Flaw("unproven", where, f"It is not proved that {what} can be reached: {why}.")
            )
