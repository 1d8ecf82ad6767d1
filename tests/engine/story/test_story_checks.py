from tests.engine.games import add, level, rule
from tests.engine.stories import project, site, spot


def test_a_timer_of_the_game_is_a_warning_where_only_a_story_could_run_it():
    def problems(**maps):
        rules = [rule("start", add("n")), rule("timer", add("n"))]
        made = project(site(spot("in", 0, 0)), {}, {"n": 0}, game={"rules": rules}, maps=maps)
        return [(each.file, each.severity) for each in made.builder.problems() if "no clock" in each.message]

    assert problems() == [("game.yaml", "warning")]
    assert problems(arcade=level()) == []
