"""Words that are well formed but cannot work where they stand."""

from collections.abc import Container, Iterator
from dataclasses import dataclass

from engine.content.document import Document
from engine.content.problems import Field, Finding
from engine.content.schema import Schema, matters, value_at, variant_of, walk
from engine.content.vocabulary.battles import ABOUT_AN_ENEMY
from engine.content.vocabulary.fields import EFFECT
from engine.core.data import Record

_HAVE_AN_OTHER = {"touch", "use", "enter", "hurt", "defeat", "message", "hit", "bump", "change"}
_ACTORS_OWN = {"actor", "sprite", "group"}  # kinds of document whose rules and effects run for an actor
_OF_BATTLES = {"battle", "towers", "army", "combat"}
_OF_STORIES = {"story", "map", "game", "group", "table"}
_OF_ANY_SCENE = {"game", "group", "screen", "table", "flow", "timeline"}
_MAP_WORDS = {"checkpoint", "respawn", "restart_map", "spawn_at", "message"}  # beside those that name actors
_OF_FIGURES_TOO = {"teleport", "face", "send", "message"}
_OF_THE_ENEMY = {"enemy", "suffers"}
_ON_LINKS = {  # the effects that need no scene to last in
    *("add", "subtract", "set", "give", "take", "equip", "use", "erase_save"),
    *("sound", "music", "if", "repeat", "choose", "call", "stop"),
}
_KEYWORDS = frozenset({"x-variants"})


@dataclass(frozen=True)
class Setting:
    """Who there is to speak of, at some place in a document."""

    kind: str
    has_self: bool
    has_other: bool
    lacks_enemy: bool
    in_story: bool = False
    on_link: bool = False

    def home_of(self, name: str, word: Schema) -> str:
        """Where a word works, if that is not here."""
        if word.get("x-only", self.kind) != self.kind:
            return "a rule group"
        if self.on_link and word is EFFECT["x-variants"].get(name) and name not in _ON_LINKS:
            return "a scene, not on a link"
        if "x-actor" in word and not self.has_self:
            return "an actor's own rules"
        if word.get("x-scene") == "story":
            return "" if self.kind in _OF_STORIES else "a story"
        if "x-scene" in word:
            return "" if self.kind in _OF_BATTLES | _OF_ANY_SCENE else "a battle"
        fields = word["properties"].values()
        names_actors = any("actor" in each.get("x-kinds", ()) and "x-owner" not in each for each in fields)
        if self.in_story and (names_actors or name in _MAP_WORDS or "x-actor" in word):
            return "" if name in _OF_FIGURES_TOO else "a map of actors, not in a story"
        return "a map" if self.kind in _OF_BATTLES and (names_actors or name in _MAP_WORDS) else ""

    def knows(self, who: str) -> bool:
        return {"self": self.has_self, "linked": self.has_self, "other": self.has_other}.get(who, True)

    def first_value(self, name: str, word: Schema) -> Record:
        """A word as it starts out here, about somebody who is there."""
        fields = {
            key: field
            for key, field in word["properties"].items()
            if "x-kinds" in field and "x-owner" not in field
        }
        somebody = "self" if self.has_self else "player"
        everyone = {"whom": "all"} if self.lacks_enemy and "whom" in word["properties"] else {}
        known = {key: somebody for key, field in fields.items() if not self.knows(field["default"])}
        return {"type": name} | everyone | known


def setting_at(document: Document, field: Field) -> Setting:
    kind = document.kind.name
    has_other = kind == "group"  # it depends on who runs the group
    has_enemy = kind in ("group", "army")
    for size in range(len(field)):
        around = value_at(document.data, field[:size])
        if isinstance(around, dict) and "when" in around:
            has_other = around["when"]["type"] in _HAVE_AN_OTHER
            has_enemy = has_enemy or around["when"]["type"] in ABOUT_AN_ENEMY
        elif isinstance(around, dict) and (around.get("type") == "each" or field[size] == "parts"):
            has_other = True
    has_self = kind in _ACTORS_OWN or (kind == "map" and "objects" in field)
    in_story = kind == "story" or "interactions" in field or document.data.get("grid") == "isometric"
    return Setting(kind, has_self, has_other, not has_enemy, in_story, kind == "flow" and "links" in field)


def check_words(document: Document, own_variables: Container[str]) -> Iterator[Finding]:
    """`own_variables` are those that actors have, rather than the game."""
    for field, schema, word in walk(document.kind.schema, document.data, _KEYWORDS):
        if not isinstance(word, dict) or not ("x-id" in schema or field[-1] == "when"):
            continue
        schema, setting = variant_of(schema, word), setting_at(document, field)
        if home := setting.home_of(word["type"], schema):
            yield Finding((*field, "type"), f"“{schema['title']}” works only in {home}.")
        elif setting.lacks_enemy and (word.get("whom", "all") != "all" or word["type"] in _OF_THE_ENEMY):
            yield Finding((*field, "type"), "No enemy sets this off, so there is no “the enemy” here.")
        if (
            field[-1] == "when"
            and not value_at(document.data, field[:-1])["do"] + value_at(document.data, field[:-1])["else"]
        ):
            yield Finding((*field[:-1], "do"), "This rule does nothing yet. Add an effect.", "warning")
        for key, inner in schema["properties"].items():
            relevant = "x-kinds" in inner and matters(inner, word)
            if (
                relevant
                and not setting.knows(word[key])
                and ("x-owner" not in inner or word["variable"] in own_variables)
            ):
                nobody = (
                    "Nobody sets this off, so it has no “other”"
                    if word[key] == "other"
                    else "There is no “this actor” here"
                )
                yield Finding((*field, key), f"{nobody}. Choose who is meant.")
