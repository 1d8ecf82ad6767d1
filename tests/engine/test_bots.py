import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.core.context import Context
from engine.core.serial import digest
from engine.scenes.battle.bots.bot import Bot
from engine.scenes.battle.bots.skills import NOBODY, SKILLS
from engine.scenes.battle.match import Match
from engine.scenes.battle.sim.specs import POWER
from tests.engine.battles import battle_project, battleground, enemy, group, tower
from tests.engine.games import w

CROWD = [[group(count=6, over=6000)]] * 3
ARMED = {"has_hero": True, "has_power": True}


def started(pack, skill="good", seed=0):
    return Bot(Match(Context(pack, seed), "fight", seed=seed), skill, seed)


def played(skill="good", **parts):
    bot = started(battle_project(**parts).builder.pack(), skill)
    bot.advance(100_000)
    return bot.match.battle


def standing(battle):
    return sorted(each.level.tower for each in battle.towers.values())


@pytest.mark.parametrize(
    ("threat", "wrong", "right"),
    [
        ({"flies": True}, {"hits": "ground"}, {}),
        ({"hides": True}, {}, {"detect": True}),
        ({"armour": "plate"}, {"damage_type": "physical"}, {"damage_type": "magic"}),
    ],
)
def test_the_good_bot_buys_the_weaker_tower_that_suits_the_enemy(threat, wrong, right):
    towers = [tower("wrong", damage=30, **wrong), tower("right", damage=22, **right)]
    assert standing(played(towers=towers, enemies=[enemy(**threat)], gold=10)) == ["right"]


def test_a_gated_tower_is_built_only_once_it_is_offered():
    towers = [tower(), tower("cannon", damage=90, **{"if": [w("hard")]})]
    assert standing(played(towers=towers)) == ["gun"] * 3


def test_it_climbs_the_tree_to_the_better_specialisation():
    def level(damage, **more):
        return {"cost": 10, "range": 50, "damage": damage} | more

    battle = played(towers=[tower(upgrades=[level(10, upgrades=[level(12), level(60)])])], waves=CROWD)
    assert [each.level.attack.damage for each in battle.towers.values()] == [60] * 3


def test_it_puts_an_aura_where_it_doubles_two_towers():
    banner = tower("banner", kind="aura", range=250, more_damage=150)
    battle = played(towers=[tower(), banner], waves=CROWD)
    assert (standing(battle), battle.towers[2].level.id) == (["banner", "gun", "gun"], "banner")


def test_it_fights_with_hero_and_power_and_the_idle_player_does_nothing():
    parts = {"waves": CROWD, "side": ARMED, "gold": 0, "towers": [tower(cost=999)]}
    good, idle = (played(skill, enemies=[enemy(health=80, speed=30)], **parts) for skill in ("good", NOBODY))
    assert good.damage[POWER] > 0 and good.lives > idle.lives
    assert not idle.towers and POWER not in idle.damage


@pytest.mark.parametrize(
    "parts", [{"ground": battleground(slots=[])}, {"side": {"towers": []}}, {"waves": [[], [group()], []]}]
)
def test_a_half_made_battle_is_played_to_its_end(parts):
    assert played(**parts).result == "won"


KINDS = st.sampled_from(["attack", "barracks", "barrier", "trap", "aura", "income"])


@settings(max_examples=20)
@given(
    st.lists(
        st.tuples(KINDS, st.integers(0, 60), st.integers(0, 200), st.integers(0, 50)), min_size=1, max_size=4
    ),
    st.sampled_from(SKILLS),
    st.integers(0, 2**32 - 1),
    st.integers(1, 200),
)
def test_any_towers_are_played_alike_however_ticks_are_batched_and_after_a_restore(kinds, skill, seed, batch):
    towers = [tower(f"t{n}", kind=k, cost=c, range=r, damage=d) for n, (k, c, r, d) in enumerate(kinds)]
    pack = battle_project(towers, waves=CROWD, side=ARMED, gold=60).builder.pack()
    whole, first, second = (started(pack, skill, seed) for _ in range(3))
    whole.advance(2000)
    first.advance(700)
    second.match.restore(first.match.snapshot())
    for done in range(700, 2000, batch):
        second.advance(min(batch, 2000 - done))
    assert digest(second.match.snapshot()) == digest(whole.match.snapshot())
