"""Battles: a map, and the waves with which each army attacks it."""

from engine.content.battle_checks import check_battle
from engine.content.kind import Kind, document_schema
from engine.content.kinds import fighting
from engine.content.kinds.combat import STARS
from engine.content.kinds.fighting import percent
from engine.content.schema import duration, flag, hidden, integer, listing, record, reference, rgb, shown_if
from engine.content.vocabulary import RULES
from engine.core.data import Record

GROUP = record(
    "Enemy group",
    "Enemies of one kind, which set out at even intervals.",
    "{count} {enemy}",
    enemy=reference("Enemy", "enemy"),
    count=integer("Count", 5, 1, 10_000),
    at=duration("Starts at", 0, "From the start of the wave.", low=0),
    over=duration("Spread over", 5000, "From the first to the last.", low=0),
    path=reference("Path", "path", scope="map", empty="each in turn"),
    health=percent("Health", 100, low=1),
)
WAVE = record(
    "Wave",
    "Its groups are added to those that it inherits.",
    health=percent("Health", 100, "Of all its enemies, inherited or not.", low=1),
    pause=duration(
        "Pause after", 0, "From its last enemy's start to the next wave. 0 is the battle's.", low=0
    ),
    groups=hidden(listing("Groups", GROUP, high=200)),
)
ATTACK = record(
    "Attack",
    "The waves of one army.",
    "{army}[ like {like}]",
    army=reference("Army", "army"),
    like=reference("Like", "battle", "This army's waves there are inherited.", empty="no other battle"),
    health=shown_if(percent("Inherited health", 100, low=1), "like"),
    count=shown_if(percent("Inherited count", 100, low=1, high=10_000), "like"),
    waves=hidden(listing("Waves", WAVE, high=1000)),
)
SCHEMA = document_schema(
    "Battle",
    "Tower defense on a map that has paths, slots and a base. It finishes with “won”, “lost” or “quit”.",
    **fighting.wording(),
    map=reference("Map", "map"),
    land=reference("Land", "land", "With one, the battle is shown in 3D.", empty="none: it is flat"),
    combat=reference("Combat rules", "combat"),
    side=reference("Side", "side", "Who plays it, unless a campaign says.", empty="the first"),
    gold=fighting.gold("Gold", 250, "At the start."),
    lives=integer("Lives", 20, 1, 1_000_000),
    countdown=duration("Countdown", 30_000, "Before the first wave."),
    pause=duration("Wave pause", 15_000, "From a wave's last enemy setting out."),
    stars=STARS | {"x-empty": "as the combat rules say"},
    draws_roads=flag("Draw the roads", True, "Turn it off where the map's tiles show them."),
    road=shown_if(rgb("Road colour", "#d2b279"), "draws_roads"),
    verge=shown_if(rgb("Verge colour", "#8a7040"), "draws_roads"),
    slot_sprite=fighting.sprite("Slot sprite", "For a slot with no tower, in the flat view."),
    base_sprite=fighting.sprite("Base sprite", "In the flat view."),
    music=reference("Music", "music", empty="whatever is playing"),
    attacks=hidden(listing("Attacks", ATTACK, "One for each army.", high=64)),
    rules=RULES,
)


def _facts(data: Record) -> Record:
    return {"map": data["map"], "armies": [attack["army"] for attack in data["attacks"]]}


KIND = Kind("battle", "battles", SCHEMA, dict, check=check_battle, facts=_facts)
