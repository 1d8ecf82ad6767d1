import os
import signal
import subprocess
import sys
from contextlib import closing

import numpy as np
import pytest

from tests.engine.battles import battle_project, enemy, group, tower
from tests.engine.games import rule, w
from workbench.balance.forecaster import Forecaster
from workbench.balance.runs import Question
from workbench.model.edits import Paint, Put, apply

FIGHT, PATH = Question("fight", "us"), "battles/fight.yaml"
CROWD = [[group(count=8, over=8000)]] * 2


@pytest.fixture(scope="module")
def forecaster():
    with closing(Forecaster(2, niceness=0)) as made:
        yield made


def test_figures_are_those_of_the_battle(forecaster):
    enemies, waves = [enemy(health=10), enemy("bat", flies=True, lives=2)], [[group()], [group("bat", 3)]]
    project = battle_project([tower(hits="ground")], enemies, waves, gold=10, combat={"early_gold": 0})
    found = forecaster.forecast(project, FIGHT, 2).wait()
    assert (found.win_rate, found.lives, found.stars) == (1, 14, 2)
    assert [(each.lives, each.earned, each.leaked) for each in found.waves] == [
        (20, 5, {}),
        (14, 0, {"bat": 3}),
    ]
    assert [(each.label, each.count, each.gold, each.damage) for each in found.towers] == [("gun", 1, 10, 10)]
    [((_, y), kills)] = found.deaths().items()
    assert (y, kills) == (104, 1)


def test_undo_and_painting_need_no_new_run(forecaster):
    project = battle_project(waves=CROWD)
    before = forecaster.forecast(project, FIGHT, 2).wait()
    undo = apply(project.documents, Put(PATH, ("attacks", 0, "waves", 0, "health"), 5))
    assert forecaster.forecast(project, FIGHT, 2).wait().lives > before.lives
    apply(project.documents, undo)
    apply(project.documents, Paint("sprites/box.yaml", ("pixels",), 0, 0, np.zeros((1, 1), np.uint8)))
    apply(project.documents, Put("towers/towers.yaml", ("towers", 0, "sprite"), "box"))
    job = forecaster.forecast(project, FIGHT, 2)
    assert job.done and not job.played and job.result == before


def test_a_cancelled_job_gives_way_and_dead_workers_are_replaced(forecaster):
    stale = forecaster.forecast(battle_project(waves=CROWD * 50, lives=9999), FIGHT, 1000)
    stale.cancel()
    job = forecaster.forecast(battle_project(waves=CROWD, gold=77), FIGHT, 4)
    for pid in forecaster.pool.process_ids:
        os.kill(pid, signal.SIGKILL)
    assert len(job.wait().runs) == 4 and not stale.done


def test_a_rule_without_end_is_a_problem_at_that_rule(forecaster):
    endless = rule("death", w("while", **{"if": []}, do=[w("gold", amount=1)]))
    project = battle_project(enemies=[enemy(health=1, rules=[endless])])
    [problem] = forecaster.forecast(project, FIGHT, 2).wait().problems
    assert (problem.file, problem.field) == ("armies/them.yaml", ("enemies", 0, "rules", 0))


def test_a_wave_that_never_ends_is_a_problem_at_that_wave(forecaster):
    project = battle_project(
        enemies=[enemy(health=1, rules=[rule("death", w("summon", enemy="grunt", count=2))])],
        towers=[tower(range=900, cooldown=20)],
    )
    [problem] = forecaster.forecast(project, FIGHT, 1).wait().problems
    assert (problem.file, problem.field) == (
        PATH,
        ("attacks", 0, "waves", 0),
    ) and "never end" in problem.message


def test_the_grid_flags_hopeless_and_trivial_battles_and_useless_towers(forecaster):
    project = battle_project([tower(), tower("toy", damage=1, cost=50)], waves=CROWD, lives=3)
    fight = project.documents[PATH].data
    project.put("battle", "easy", fight | {"lives": 100})
    project.put("campaign", "war", {"combat": "rules", "stages": [{"battle": "easy"}, {"battle": "fight"}]})
    grid = forecaster.grid(project, "war", seeds=1).wait()
    assert [cell.verdict for cell in grid.cells.values()] == ["trivial", "unwinnable"]
    assert [each.label for each in grid.unused] == ["toy"]


def test_tuning_reaches_the_curve_and_its_edits_give_what_it_expects(forecaster):
    project = battle_project(waves=CROWD)
    proposal = forecaster.tune(project, FIGHT, [16, 10]).wait()
    for edit in proposal.edits:
        apply(project.documents, edit)
    found = forecaster.forecast(project, FIGHT).wait()
    assert found == proposal.expected[0]
    assert [each.lives for each in found.waves] == pytest.approx([16, 10], abs=1.5)


def test_tuning_a_campaign_writes_the_waves_that_a_stage_only_inherits(forecaster):
    project = battle_project(waves=CROWD)
    heir = project.documents[PATH].data | {"attacks": [{"army": "them", "like": "fight"}]}
    project.put("battle", "heir", heir)
    project.put("campaign", "war", {"combat": "rules", "stages": [{"battle": "fight"}, {"battle": "heir"}]})
    for edit in forecaster.tune_campaign(project, "war", [90, 50], skill="good").wait().edits:
        apply(project.documents, edit)
    kept = [forecaster.forecast(project, Question(name, "us")).wait().lives for name in ("fight", "heir")]
    assert kept == pytest.approx([18, 10], abs=2)


def test_workers_load_no_qt_and_end_with_a_parent_that_is_killed():
    script = (
        "import os, sys, workbench.balance.worker; from workbench.balance.forecaster import forecaster;"
        "forecaster().warm_up(); print('PySide6' in sys.modules, flush=True); os.kill(os.getpid(), 9)"
    )
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, timeout=60)
    assert (done.stdout, done.stderr) == (
        "False\n",
        "",
    )  # workers share standard error, so it closes as they end
