"""The shipped games, with the inputs of their playtests."""

from functools import cache

from engine.content.build import Builder
from engine.content.folder import read_folder
from engine.content.kinds.playtest import is_playtest, replay_of
from workbench.model.templates import templates
from workbench.rewind.loop import RewindLoop

SAMPLES = "pyramid", "chronicle", "beacon", "bastion"


@cache
def shipped(name):
    """Its pack, and the replay of its first playtest."""
    folder = templates()[name].folder
    documents, _ = read_folder(folder)
    return Builder(documents, folder).pack(), replay_of(documents[min(filter(is_playtest, documents))].data)


def play(loop, inputs):
    loop.paused = False
    for now in inputs:
        loop.scripted = iter([now])
        loop.step()
    return loop


def played(pack, start, inputs):
    return play(RewindLoop(pack, start), inputs)
