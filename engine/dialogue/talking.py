"""The conversations that rules start, for which the scene stands still."""

from engine.core.context import Context
from engine.core.data import Record
from engine.core.pack import Pack
from engine.core.talks import Talk
from engine.dialogue import prompts, waiting_rules
from engine.dialogue.bookmarks import bookmark, found
from engine.dialogue.conversation import Conversation
from engine.dialogue.machine import MAX_STEPS, DialogueError, Turn
from engine.dialogue.program import program_of
from engine.rules.runner import Runner
from engine.screens.layout import is_paused


def _waits(game: Context) -> bool:
    """For a command's effect, or for a screen or cut-scene that it has brought up."""
    threads = (thread for each in game.waiting["ticks"].values() for thread in each)
    return (
        any(each.levels[0].place[0] == "dialogue" for each in threads) or is_paused(game) or not game.talking
    )


def tick(runner: Runner) -> None:
    """Of the first of the context's `talks`."""
    game, stage = runner.game, runner.stage
    talk = game.talks[0]
    choice = prompts.answer(game) if talk.cursor else None
    if _waits(game) if talk.ran else talk.cursor and game.prompt and choice is None:
        return
    conversation = Conversation(runner, runner.call(stage.find(talk.me), stage.find(talk.other)))
    if not talk.cursor:
        turn = conversation.start(talk.dialogue, talk.node)
    elif talk.ran or choice is not None:
        turn = conversation.resume(talk.cursor, None if choice == prompts.GO_ON else choice)
    else:
        turn = conversation.machine.run_from(talk.cursor)
    _go_on(conversation, runner, turn)


def _go_on(conversation: Conversation, runner: Runner, turn: Turn) -> None:
    game = runner.game
    talk = game.talks[0]
    for _ in range(MAX_STEPS):
        talk.cursor, talk.ran = turn.cursor, bool(turn.command)
        if turn.line or any(each.enabled for each in turn.options):
            prompts.show(game, turn)
            break
        if turn.command:
            conversation.perform(turn, at_once=False)
        if not turn.cursor or game.leaving or game.outcome:
            game.end_talk()
            break
        if turn.command and _waits(game):
            game.prompt = None
            break
        turn = conversation.resume(turn.cursor)
    else:
        file, node, step = talk.cursor[-1]
        line = conversation.machine.program.line_of((file, node), step)
        raise DialogueError(file, line, "It goes round without end, and shows nothing.")
    runner.stage.settle()


def restore(runner: Runner, saved: Record) -> None:
    """In the scene that a saved game goes on in, in place of any conversation that this has just begun with."""
    game, talk = runner.game, Talk(saved["dialogue"], saved["node"])
    waiting_rules.restore(game, saved["rules"])
    runner.recount()
    if cursor := found(program_of(game.pack), saved["at"], saved["ran"]):
        talk.cursor = cursor
        if game.talks:
            talk.screens, game.talks = game.talks[0].screens, [talk]
        else:
            game.start_talk(talk)
        game.prompt, game.scenery = None, {key: saved[key] for key in ("background", "cast")}


def reconcile(runner: Runner, before: Pack) -> None:
    """The context has another pack. A conversation goes on at the same line, or ends if its node is gone."""
    game = runner.game
    program = program_of(game.pack)
    lines = filter(None, (game.prompt.line, *game.prompt.options)) if game.prompt else ()
    if game.prompt and any(each.key not in program.homes for each in lines):
        game.prompt = None
    for talk in game.talks:
        talk.screens = [each for each in talk.screens if each["name"] in game.pack["screen"]]
    game.talks[1:] = [each for each in game.talks[1:] if _can_begin(game.pack, each)]
    if not game.talks or before["dialogue"] is game.pack["dialogue"]:
        return
    talk = game.talks[0]
    marks = bookmark(program_of(before), talk.cursor)
    if not (cursor := found(program, marks)):
        if marks or not _can_begin(game.pack, talk):
            game.end_talk()
        return
    talk.cursor = cursor
    if talk.ran:
        talk.ran = bookmark(program, cursor)[-1]["at"] == marks[-1]["at"]
    else:
        conversation = Conversation(runner, runner.call(*map(runner.stage.find, (talk.me, talk.other))))
        _go_on(conversation, runner, conversation.machine.run_from(cursor))


def _can_begin(pack: Pack, talk: Talk) -> bool:
    return talk.dialogue in pack["dialogue"] and bool(
        not talk.node or program_of(pack).find(talk.node, talk.dialogue)
    )
