"""A made-up language that shows which text is not translatable, and which has no room to grow."""

from engine.core.variables import PLACEHOLDER

PSEUDO = "pseudo"
_ACCENTS = str.maketrans("aceinouyACEINOUY", "àçéïñöüýÀÇÉÏÑÖÜÝ")
PSEUDO_CHARACTERS = "".join(map(chr, _ACCENTS.values()))


def pseudo(message: str) -> str:
    """Accented, a third longer and in brackets, with its placeholders as they were."""
    parts, end = [], 0
    for found in PLACEHOLDER.finditer(message):
        parts += [message[end : found.start()].translate(_ACCENTS), found[0]]
        end = found.end()
    padding = "~" * (len(PLACEHOLDER.sub("", message)) // 3)
    return f"[{''.join(parts)}{message[end:].translate(_ACCENTS)}{padding}]"
