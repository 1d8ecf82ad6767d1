"""Rearranging the items of a YAML collection, so that each keeps its text and its comments."""

import re
from difflib import SequenceMatcher
from itertools import takewhile


def match(old: list[str], new: list[str]) -> list[int | None]:
    """For each new item, the old one that it was: kept in place, moved, or else edited where it stood."""
    head = _in_common(old, new)
    tail = _in_common(old[head:][::-1], new[head:][::-1])
    middle = _match_changed(old[head : len(old) - tail], new[head : len(new) - tail])
    shifted = (None if index is None else index + head for index in middle)
    return [*range(head), *shifted, *range(len(old) - tail, len(old))]


def _in_common(old: list[str], new: list[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, old, new)))


def _match_changed(old: list[str], new: list[str]) -> list[int | None]:
    sources: list[int | None] = [None] * len(new)
    steps = SequenceMatcher(None, old, new).get_opcodes()
    left: dict[str, list[int]] = {}
    for step, i, i_end, j, j_end in steps:
        if step == "equal":
            sources[j:j_end] = range(i, i_end)
        else:
            for index in range(i, i_end):
                left.setdefault(old[index], []).append(index)
    for j, key in enumerate(new):
        if sources[j] is None and left.get(key):
            sources[j] = left[key].pop(0)
    used = set(sources)
    for _, i, i_end, j, j_end in steps:
        free = (index for index in range(i, i_end) if index not in used)
        for place in range(j, j_end):
            if sources[place] is None:
                sources[place] = next(free, None)
    return sources


def with_dropped(sources: list[int | None], count: int) -> list[tuple[int | None, int | None]]:
    """Pairs of an old and a new position. An old item that is gone follows the one that was before it."""
    used = set(sources)

    def dropped_after(index: int) -> list[tuple[int | None, int | None]]:
        return [(each, None) for each in takewhile(lambda i: i not in used, range(index + 1, count))]

    pairs = dropped_after(-1)
    for place, index in enumerate(sources):
        pairs += [(index, place), *(() if index is None else dropped_after(index))]
    return pairs


def in_brackets(gaps: list[str], sources: list[int | None], texts: list[str]) -> str:
    """New items in an old layout. `gaps` is the text around the old items, with the brackets at its ends."""
    if sources == list(range(len(gaps) - 1)):
        return "".join(map(str.__add__, gaps, [*texts, ""]))
    bare = [re.sub("(#.*)|,", r"\1", gap) for gap in gaps[1:]]
    # The rest of its line goes with an item, and so does what lies between that and the item before.
    behind = [gap.partition("\n")[0] if "\n" in gap else "" for gap in bare]
    *ahead, closing = (gap.removeprefix(rest) for gap, rest in zip(bare, behind, strict=True))
    usual = _last_break(ahead[-1] if ahead else gaps[0]) or " "
    new_line = _last_break("".join(gaps[:-1])) or _last_break(closing[:-1]) + "  "
    ahead.insert(0, usual)
    parts = [gaps[0]]
    commented, first, carried = False, True, ""
    for index, place in with_dropped(sources, len(behind)):
        lead, rest = (usual, "") if index is None else (ahead[index], behind[index])
        if place is None:
            kept = lead.rstrip() + (new_line + rest.strip() if "#" in rest and "\n" not in lead else "")
            parts.append(kept)
            commented |= bool(kept)
            carried = "" if "#" in rest else _last_break(lead) or carried
            continue
        if "\n" not in lead:
            lead = carried or (new_line if commented else lead)
        if first and not commented and "#" not in lead:
            lead = ""
        comma = place < len(texts) - 1 or bare[-1] != gaps[-1]
        parts += [lead, texts[place], "," * comma, rest]
        commented, first, carried = "#" in rest, False, ""
    return "".join([*parts, new_line * (commented and "\n" not in closing), closing])


def _last_break(gap: str) -> str:
    """The last line feed with the indent after it, if there is one."""
    return "".join(re.findall(r"\n *", gap)[-1:])
