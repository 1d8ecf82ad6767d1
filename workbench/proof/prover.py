"""The proof: chart the moves, search the part that bears on ending, and then the part that bears on what is left."""

from collections.abc import Callable, Hashable, Iterator, Mapping
from contextlib import suppress
from functools import partial
from itertools import islice

from oxidd.util import DDMemoryError

from engine.content.outcomes import Reach
from engine.core.pack import Pack
from workbench.proof.budget import Budget, Exhausted
from workbench.proof.chart import Chart, State
from workbench.proof.guide import Guide, Lost
from workbench.proof.outline import Outline
from workbench.proof.rehearsal import rehearse
from workbench.proof.results import Flaw, Proof, Way
from workbench.proof.scout import Scout
from workbench.proof.search import Region, Rings, Search, without
from workbench.proof.sets import Arrow
from workbench.proof.slices import LOOSE, Slice
from workbench.proof.spots import TALKS, Move
from workbench.proof.stepper import Stepper
from workbench.proof.wording import Wording, at_line

_SHARES = {
    "chart": 15e6,
    "scout": 1.5e6,
    "ending": 15e6,
    "marks": 15e6,
    "shortest": 4e6,
    "walkthrough": 0.3e6,
    "replays": 60e6,
}
_MOST_TOLD = 20  # of each kind of error
_SEEDS = 200
_BOUND = "the search reached its bound"
_OUT = Exhausted, DDMemoryError, RecursionError


class Prover:
    def __init__(
        self,
        pack: Pack,
        reaches: Mapping[str, Reach],
        replays: bool = False,
        effort: float = 1,
        cancelled: Callable[[], bool] = lambda: False,
    ) -> None:
        """`effort` scales the bound. Without `replays`, a way is played only if the search alone cannot vouch for it."""
        self._budgets = {name: Budget(share * effort, cancelled) for name, share in _SHARES.items()}
        self._replays, self.proof = replays, Proof()
        self.chart = self._charted(Stepper(pack, Outline(pack, reaches)))
        self._wording = Wording(self.chart)
        self._doubts: dict[str, Flaw] = {}
        self.seen: set[Hashable] = set()
        """The marks that can be reached."""

    def _charted(self, stepper: Stepper) -> Chart:
        while True:
            chart = Chart(stepper, self._budgets["chart"])
            if self._budgets["chart"].left < 0:
                return chart
            if stepper.learn_stands():
                continue
            has_end = any(leaf.to == chart.end for leaf in chart.all_leaves())
            marks = (mark for leaf in chart.all_leaves() for mark in leaf.marks)
            if has_end or stepper.endings_end or not any(mark[0] == "ending" for mark in marks):
                return chart
            stepper.endings_end = True  # the flow goes round for ever

    def prove(self) -> Proof:
        proof = self.proof
        try:
            self._prove_ending()
        except _OUT:
            self._doubt("that an ending always remains", _BOUND)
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

    def _prove_ending(self) -> None:
        budget = self._budgets["ending"]
        search = self.search = Search(Slice(self.chart, budget), budget)
        search.spread()
        reached, blurred = search.reached, bool(search.of_kind("blur"))
        loose = [mark[1] for mark in reached if isinstance(mark, tuple) and mark[0] == LOOSE]
        self._is_exact = not (blurred or loose)
        for at in loose:
            why = "it matters which of a group comes once all have been seen"
            self._doubt("that an ending always remains", why, search.leaving[at][0])
        for spot, arrow in self._arrivals(search.of_kind("unknown")):
            self._doubt("what follows here", self.chart.spots[spot].about, arrow)
        for spot, arrow in islice(self._arrivals(search.of_kind("fault")), _MOST_TOLD):
            cause, file, line = self.chart.spots[spot].about
            where = at_line(file, line) if file else self._wording.where(arrow.source, arrow.move)
            flaw = Flaw("endless" if "without end" in cause else "fault", where, f"Play stops here. {cause}")
            self._report(flaw, {spot: reached[spot]}, reached, None)
        ends = search.of_kind("end", "fault") | self._traps()
        states = search.of_kind(*{spot.kind for spot in self.chart.spots})
        if not self._should_end():
            self.proof.verdict = "open"
            return
        live = search.toward(ends | search.of_kind("unknown"), states)
        if 0 not in live.region:
            message = "The story cannot be finished: no ending can be reached from its start."
            self.proof.flaws.append(Flaw("unfinishable", self._wording.home, message))
            return
        dead = without(states, live.region)
        self._dead_ends(live.region, dead)
        if (
            blurred
            and not dead
            and without(states, search.toward(ends | search.of_kind("unknown"), states, True).region)
        ):
            key = self.chart.spots[int(str(next(iter(search.of_kind("blur")))))].about[0]
            self._doubt("that an ending always remains", f"“{key[1]}” can grow without limit and also shrink")
        self.proof.verdict = "sound"
        if not self.proof.flaws and (goal := search.of_kind("end")):
            rough = live if len(goal) == len(ends) and not self._doubts else None
            way = self._way(goal, states, lambda at, state: at == self.chart.end, "walkthrough", rough=rough)
            self.proof.walkthrough = way
            if not way:
                self._doubt("that the story can be finished", "no way that was found could be played")

    def _should_end(self) -> bool:
        """A story that has no ending yet is not at fault for that."""
        outline, pack = self.chart.stepper.outline, self.chart.stepper.pack
        scenes = [outline.scenes[node].partition(":") for node in outline.told]
        return any(leaf.to == self.chart.end for leaf in self.chart.all_leaves()) or any(
            kind == "story" and pack["story"][name]["endings"] for kind, _, name in scenes
        )

    def _arrivals(self, region: Region) -> Iterator[tuple[int, Arrow]]:
        """An arrow that really leads into each spot."""
        search, left = self.search, set(region)
        for arrow in search.sets.arrows:
            if arrow.to in left and isinstance(arrow.to, int) and arrow.source in search.reached:
                if search.sets.after(arrow, search.reached[arrow.source]).satisfiable():
                    left.remove(arrow.to)
                    yield arrow.to, arrow

    def _traps(self) -> Region:
        """Report the conversations that can come to go round for ever, and give their states."""
        search = self.search
        talks = search.of_kind(*TALKS, "blur")
        outside = without(search.reached, talks)

        def is_talk(arrow: Arrow) -> bool:
            return arrow.move.kind != "leave"

        traps, told = without(talks, search.toward(outside, talks, by=is_talk).region), set[Hashable]()
        for spot in traps:
            trail, states = list[Hashable](), traps[spot]
            while spot not in trail and spot not in told:
                trail.append(spot)
                onward = (
                    (each.to, search.sets.after(each, states))
                    for each in filter(is_talk, search.leaving[spot])
                )
                spot, states = next(
                    (each for each in onward if each[0] in traps and each[1].satisfiable()), (spot, states)
                )
            told.update(trail)
            if spot in trail and isinstance(spot, int) and len(self.proof.flaws) < _MOST_TOLD:
                where = self._wording.where(spot, Move("next"))
                flaw = Flaw(
                    "endless",
                    where,
                    "The conversation can come to go round here for ever, whatever is chosen.",
                )
                self._report(flaw, {spot: traps[spot]}, search.reached, partial(self._is_in, traps))
        return traps

    def _is_in(self, region: Region, at: int, state: State) -> bool:
        states, bits = region.get(self.search.part.kept(at)), self.search.sets.bits(state)
        return states is not None and bits is not None and states.eval(bits)

    def _dead_ends(self, live: Region, dead: Region) -> None:
        """One for each move that can lead from where an ending remains to where none does."""
        sets, told = self.search.sets, set[Hashable]()
        for arrow in sets.arrows:
            if arrow.source not in live or arrow.to not in dead:
                continue
            spot, where = self.chart.spots[arrow.source], self._wording.where(arrow.source, arrow.move)
            name = spot.dealing if arrow.move.kind == "leave" else where
            if (
                name in told
                or not (lost := sets.after(arrow, live[arrow.source]) & dead[arrow.to]).satisfiable()
            ):
                continue
            told.add(name)
            if len(told) > _MOST_TOLD:
                self._doubt("that there are no more dead ends", f"only the first {_MOST_TOLD} are listed")
                return
            deed = self._wording.deed(arrow.source, arrow.move)
            flaw = Flaw(
                "dead end", where, f"Dead end: {deed[0].lower()}{deed[1:]}, and no ending may remain."
            )
            self._report(flaw, {arrow.to: lost}, live, partial(self._is_in, dead), arrow)

    def _report(
        self,
        flaw: Flaw,
        goal: Region,
        within: Region,
        has_arrived: Callable[[int, State], bool] | None,
        last: Arrow | None = None,
    ) -> None:
        flaw.way = self._way(goal, within, has_arrived, "shortest", last)
        if not flaw.way and not self._is_exact:
            flaw.kind, flaw.message = "unproven", f"It is not proved that this cannot happen. {flaw.message}"
            self._doubts[flaw.message] = flaw
        else:
            self.proof.flaws.append(flaw)

    def _way(
        self,
        goal: Region,
        within: Region,
        has_arrived: Callable[[int, State], bool] | None,
        share: str,
        last: Arrow | None = None,
        rough: Rings | None = None,
    ) -> Way | None:
        """The shortest, if there is the budget for that. None if it is in doubt and could not be played."""
        search, budget, shortest = self.search, self.search.sets.budget, True
        search.sets.budget = self._budgets[share]
        try:
            rings = search.shortest(goal, within, last)
        except Exhausted:
            search.sets.budget, shortest = budget, False
            rings = rough or search.toward(goal, within, last=last)
        search.sets.budget, guide = budget, Guide(search, rings)
        try:
            way = Way(self._wording.steps(guide.strides()), shortest)
        except Lost:
            return None
        if self._replays or not self._is_exact:
            with suppress(Exhausted):
                way.replay, strides = rehearse(guide, has_arrived, self._budgets["replays"], _SEEDS)
                way.whole = strides is not None
                if strides and any(each.by_chance for each in guide.strides()):
                    way.steps = self._wording.steps(strides)
        return way if way.replay or self._is_exact else None

    # All else

    def _prove_marks(self) -> None:
        wanted = self._wording.wanted()
        charted = {mark for leaf in self.chart.all_leaves() for mark in leaf.marks}
        scout, why = Scout(self.chart, self._budgets["scout"]), ""
        with suppress(Exhausted):
            scout.roam(charted)
        self.seen = scout.marks
        asked = (charted - self.seen).intersection(wanted)
        unknown = any(spot.kind == "unknown" for spot in self.chart.spots)
        if asked or (unknown and not self.seen.issuperset(wanted)):
            try:
                search = Search(Slice(self.chart, self._budgets["marks"], asked), self._budgets["marks"])
                try:
                    search.spread()
                finally:
                    self.seen |= asked & search.reached.keys()
                why = "what follows some moves is not known" if search.of_kind("unknown") else ""
            except _OUT:
                why = _BOUND
        missed = [mark for mark in wanted if mark not in self.seen]
        sure = [mark for mark in missed if not why or (not unknown and mark not in charted)]
        for where, what, fault in self._wording.missed(sure):
            self.proof.flaws.append(Flaw("unreachable", where, f"{what[0].upper()}{what[1:]} {fault}."))
        known = set(sure)
        for where, what, _ in self._wording.missed([mark for mark in missed if mark not in known]):
            self.proof.flaws.append(
                Flaw("unproven", where, f"It is not proved that {what} can be reached: {why}.")
            )
