"""The words about battles. “The enemy” is the one that set the rule off, or whose own rule it is."""

from engine.content.schema import Schema, add_variants, choice, integer, record, reference, shown_if
from engine.content.vocabulary.fields import CONDITION, EFFECT, VALUE, amount
from engine.content.vocabulary.triggers import TRIGGER

ABOUT_AN_ENEMY = "arrival", "struck", "death", "leak"


def _add(schema: Schema, words: dict[str, Schema]) -> None:
    add_variants(schema, {name: word | {"x-scene": "battle"} for name, word in words.items()})


def _event(title: str, hint: str, verb: str) -> Schema:
    return record(
        title,
        f"{hint} In an enemy's own rules it is about that enemy.",
        f"when an enemy[ {{enemy}}] {verb}",
        enemy=reference("Only", "enemy", empty="any enemy"),
    )


def _ending(how: str) -> Schema:
    hint = "As it ends, before its last screen. Its time has stopped, so waits are passed over."
    return record(f"Battle is {how}", hint, f"when the battle is {how}")


def _victims() -> dict[str, Schema]:
    whom = {"enemy": "the enemy", "near": "the others near the enemy", "all": "every enemy"}
    return {
        "whom": choice("Whom", whom),
        "within": shown_if(integer("Within", 60, 1, 10_000, "px"), "whom", "near"),
    }


_add(
    TRIGGER,
    {
        "wave": record(
            "Wave starts",
            "In a battle, on time or called early.",
            "when a wave[ numbered {number}] starts",
            number=integer("Only wave", 0, 0, 1000, hint="0 is every wave."),
        ),
        "arrival": _event("Enemy sets out", "It appears, in a wave or by a rule.", "sets out"),
        "struck": _event("Enemy is hit", "In a tower's rules, by that tower.", "is hit"),
        "death": _event("Enemy dies", "In a tower's rules, by that tower.", "dies"),
        "leak": _event("Enemy leaks", "It reaches the base.", "leaks"),
        "built": record(
            "Tower is built",
            "Or upgraded. In a tower's own rules it is about that tower.",
            "when a tower[ {tower}] is built or upgraded",
            tower=reference("Only", "tower", empty="any tower"),
        ),
        "won": _ending("won"),
        "lost": _ending("lost"),
    },
)
_add(
    EFFECT,
    {
        "summon": record(
            "Spawn enemies",
            "As when a boss splits. They belong to the wave that is under way.",
            "spawn {count} {enemy} {where}",
            enemy=reference("Enemy", "enemy"),
            count=amount("How many", 2),
            where=choice(
                "Where",
                {"enemy": "where the enemy is", "start": "at the start of the paths"},
                "With no enemy at hand, they start from the paths.",
            ),
        ),
        "smite": record(
            "Hurt enemies",
            "It cannot be dodged.",
            "hurt {whom} by {amount}",
            **_victims(),
            amount=amount("Damage", 10),
            damage_type=reference("Damage type", "damage type", empty="pure, which no armour stops"),
        ),
        "mend": record(
            "Heal enemies",
            "Up to their full health.",
            "heal {whom} by {amount}",
            **_victims(),
            amount=amount("Amount", 10),
        ),
        "inflict": record(
            "Inflict a status",
            "Such as slow or burn.",
            "inflict {status} on {whom}",
            status=reference("Status", "status"),
            **_victims(),
        ),
        "banish": record(
            "Remove enemies", "They give no gold and take no lives.", "remove {whom}", **_victims()
        ),
        "gold": record(
            "Add gold",
            "In a battle. A negative amount takes away.",
            "add {amount} gold",
            amount=amount("Amount", 10),
        ),
        "lives": record(
            "Add lives",
            "In a battle. A negative amount takes away.",
            "add {amount} lives",
            amount=amount("Amount", 1),
        ),
        "decide": record(
            "Win or lose the battle",
            "At once, whatever is left of it.",
            "{how} the battle",
            how=choice("How", {"won": "win", "lost": "lose"}),
        ),
    },
)
_add(
    VALUE,
    {
        "battle": record(
            "About the battle",
            "Its gold, lives and the like.",
            "the battle's {fact}",
            fact=choice(
                "Fact",
                {
                    "gold": "gold",
                    "lives": "lives",
                    "wave": "wave",
                    "enemies": "count of enemies",
                    "towers": "count of towers",
                    "seconds": "seconds",
                },
            ),
        ),
        "enemy": record(
            "About the enemy",
            "The one that set the rule off.",
            "the enemy's {fact}",
            fact=choice("Fact", {"health": "health", "full": "full health", "left": "way left, in pixels"}),
        ),
    },
)
_add(
    CONDITION,
    {
        "side": record(
            "Side is", "Who plays this battle.", "the side is {side}", side=reference("Side", "side")
        ),
        "hard": record("Hard mode", "This battle is played in hard mode.", "it is hard mode"),
        "suffers": record(
            "Enemy has a status",
            "The one that set the rule off.",
            "the enemy has {status}",
            status=reference("Status", "status"),
        ),
    },
)
