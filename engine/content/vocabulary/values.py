"""Values that are worked out when they are needed. None of them changes the game."""

from engine.content.schema import add_variants, choice, integer, record, reference
from engine.content.vocabulary.fields import VALUE, amount, item, owner, target, template, variable, who

COUNTED = who("Count", "anyone", roles=("linked",))
WITHIN = integer("Within", 0, 0, 100_000, "px", "The gap between hit boxes. 0 is the whole map.")

add_variants(
    VALUE,
    {
        "variable": record(
            "Variable", "A variable's value.", "{variable}[ of {who}]", variable=variable(), who=owner()
        ),
        "math": record(
            "Arithmetic",
            "Two numbers combined. Dividing by zero gives zero.",
            "({a} {op} {b})",
            a=amount("First", 0),
            op=choice(
                "Operation",
                {
                    "+": "+",
                    "-": "−",
                    "*": "×",
                    "/": "÷",
                    "%": "modulo",
                    "min": "but at most",
                    "max": "but at least",
                },
            ),
            b=amount("Second", 1),
        ),
        "round": record(
            "Rounding",
            "A number made whole, or without its sign.",
            "{of} {how}",
            of=amount("Number", 0),
            how=choice(
                "How", {"nearest": "rounded", "down": "rounded down", "up": "rounded up", "size": "unsigned"}
            ),
        ),
        "random": record(
            "Random number",
            "A seeded whole number, so a replay rolls the same.",
            "a roll from {low} to {high}",
            low=amount("From", 1),
            high=amount("To", 6),
        ),
        "fact": record(
            "About an actor",
            "Where an actor is, and the like. With several, it is about the first.",
            "the {fact} of {who}",
            fact=choice(
                "Fact",
                {
                    "x": "x",
                    "y": "y",
                    "health": "health",
                    "full": "full health",
                    "distance": "distance",
                    "vx": "speed across",
                    "vy": "speed down",
                },
                "In pixels, or pixels a second. The distance is from this actor.",
            ),
            who=target("Of"),
        ),
        "count": record(
            "Count of actors",
            "How many actors there are, not counting this one.",
            "the count of {who}[ within {within}]",
            who=COUNTED,
            within=WITHIN,
        ),
        "owned": record(
            "Count of an item", "How many the inventory has.", "the count of {item}", item=item()
        ),
        "field": record(
            "Field of an item",
            "What an item's table says of it.",
            "the {field} of {item}",
            field=reference("Field", "field"),
            item=item("Of", "this"),
        ),
        "equipment": record(
            "Total of the equipment",
            "A field added up over all that is equipped.",
            "the equipment's {field}",
            field=reference("Field", "field"),
        ),
        "parameter": record(
            "Parameter",
            "What this rule group was given.",
            "{parameter}",
            parameter=reference("Parameter", "parameter", scope="group"),
        )
        | {"x-only": "group"},
        "text": record("Text with values", "Words with values put in.", "“{text}”", text=template("Text")),
    },
)
