"""Finding conversations that can never end, whatever is chosen and whichever way each condition goes."""

from collections import defaultdict
from collections.abc import Collection, Iterator

from engine.content.yarn.declarations import Remark
from engine.core.data import Record
from engine.dialogue.program import Address, Program


def ways_out(node: Record, endings: Collection[str]) -> dict[str, int] | None:
    """The titles that a node must jump to one of, each with its step, or None if it may end by itself."""
    steps, jumps, seen, todo = node["steps"], dict[str, int](), set(), [0]
    while todo:
        if (at := todo.pop()) in seen:
            continue
        seen.add(at)
        match steps[at]:
            case ["jump", str(title)]:
                jumps[title] = at
            case ["jump" | "return" | "stop", *_]:
                return None
            case ["command", text, *_] if text.partition(" ")[0] in endings:
                return None
            case ["goto", to]:
                todo.append(to)
            case ["gate", gate, otherwise]:
                todo += [at + 1] * (gate["if"] is not False) + [otherwise] * (not _is_certain(gate))
            case ["options" | "group", gates, end]:
                todo += [each["to"] for each in gates if each["if"] is not False]
                todo += [end] * (not any(map(_is_certain, gates)))
            case _:
                todo.append(at + 1)
    return jumps


def _is_certain(gate: Record) -> bool:
    return gate["if"] is True and not gate["once"]


def endless(program: Program, exits: dict[Address, dict[str, int] | None]) -> Iterator[Remark]:
    """One remark for each ring of nodes with no way out. `exits` has each node's `ways_out`."""
    sources, ending, onward = defaultdict(list), [], {}
    for address, jumps in exits.items():
        targets = [program.find(title, address[0]) for title in jumps or ()]
        gates = [[program.node(each)["when"] for each in found] for found in targets]
        if not jumps or not all(any(not gate or _is_certain(gate) for gate in each) for each in gates):
            ending.append(address)
            continue
        onward[address] = targets[0][0]
        for target in (each for found in targets for each in found):
            sources[target].append(address)
    while ending:
        ending += [each for each in sources.pop(ending.pop(), ()) if onward.pop(each, None)]
    while onward:
        address, trail = next(iter(onward)), []
        while address in onward:
            trail.append(address)
            address = onward.pop(address)
        if address in trail:
            ring = [program.node(each)["title"] for each in (*trail[trail.index(address) :][:8], address)]
            step = next(iter((exits[trail[-1]] or {}).values()))
            message = f"This conversation can never end: {' → '.join(ring)}. Give it a way out."
            yield Remark(trail[-1][0], program.line_of(trail[-1], step), message)
