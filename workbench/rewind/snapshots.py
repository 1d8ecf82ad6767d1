"""A running game, frozen between two ticks.

Everything that the game can reach is pickled, so a scene kind needs no code to be rewound. Content is left
out and shared: the pack's own containers, and what is made from them and never changes afterwards. So a
closure must not hold state. The bytes never leave the process.
"""

import hashlib
import io
import pickle
import sys
import zlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from types import FunctionType, MethodType
from typing import Any, NamedTuple
from weakref import WeakValueDictionary

import numpy as np

from engine.core.context import Context
from engine.core.deferred import Deferred
from engine.core.game import Game
from engine.core.pack import Pack
from engine.core.trace import Trace
from engine.dialogue.box.reader import Reader
from engine.graphics.art import Memo
from engine.rules.runner import Rule
from engine.rules.script import Script, Words
from engine.scenes.arcade.cast import Cast
from engine.scenes.story.core import Story

_HOSTS = "labels", "language", "surface", "in_3d", "room", "read", "filing", "request", "trace"
"""The context's attributes that are the host's, and stay as they are."""
_CONTENT = Pack, Deferred, FunctionType, Words, Script, Rule, Cast, Story
_BATTLE_CONTENT = "engine.scenes.battle.sim.specs", "engine.scenes.battle.sim.roads"
_BOTS_CONTENT = "engine.scenes.battle.bots."
_LARGE = 2048  # bytes of an array, from which snapshots share it while it stays the same
_CachedFunction = type(lru_cache(len))


@cache
def _is_content(kind: type) -> bool:
    module = kind.__module__
    return (
        issubclass(kind, _CONTENT)
        or module in _BATTLE_CONTENT
        or (module.startswith(_BOTS_CONTENT) and kind.__name__ != "Bot")
    )


def _cached(function: Callable[..., Any], size: int | None) -> object:
    return lru_cache(size)(function)


@dataclass(frozen=True, eq=False)
class _Chunk:
    packed: bytes


class Snapshot(NamedTuple):
    packed: bytes
    chunks: tuple[_Chunk, ...]
    shared: tuple[object, ...]
    """What the pickle refers to by number, after the game and its context."""


class _Pickler(pickle.Pickler):
    def reducer_override(self, obj: Any) -> Any:
        """Caches start empty."""
        if type(obj) is _CachedFunction and isinstance(obj.__wrapped__, MethodType):
            return _cached, (obj.__wrapped__, obj.cache_parameters()["maxsize"])
        if type(obj) is Memo:
            return Memo, (obj.size,)
        return NotImplemented


class Freezer:
    def __init__(self) -> None:
        self._content: dict[int, object] = {}
        self._chunks: WeakValueDictionary[bytes, _Chunk] = WeakValueDictionary()
        self._firsts: WeakValueDictionary[object, Any] = WeakValueDictionary()
        self.learned = 0
        """The bytes of content that it has met since it last forgot."""

    def learn(self, pack: Pack) -> int:
        """Note which containers are the pack's. Gives the bytes of those that earlier packs did not have."""
        known, size = self._content, 0
        todo: list[Any] = [pack.content]
        while todo:
            if id(each := todo.pop()) in known:
                continue
            known[id(each)] = each
            if isinstance(each, np.ndarray):
                size += each.nbytes
            else:
                size += sys.getsizeof(each)
                inside = each.values() if isinstance(each, dict) else each
                todo += [part for part in inside if type(part) in (dict, list, tuple, np.ndarray)]
        self.learned += size
        return size

    def forget(self) -> None:
        """Let go of old packs."""
        self._content, self.learned = {}, 0

    def _first_like(self, content: object, game: Game) -> object:
        """Each visit to a scene makes these anew, and a run that kept them all would grow with every death."""
        match content:
            case Cast():
                about: object = tuple(content.roles)
            case Rule() if not content.arguments:
                about = content.do, content.key, content.title
            case Script() | Story():
                about = None
            case _:
                return content
        return self._firsts.setdefault((type(content), game.pack, game.context.scene, about), content)

    def freeze(self, game: Game) -> tuple[Snapshot, int]:
        """With the bytes that it adds to those of earlier snapshots."""
        self.learn(game.pack)
        numbers = {id(game): 0, id(game.context): 1}
        content, shared, chunks, size = self._content, list[object](), list[_Chunk](), 0
        plain = {int, str, bool, float, type(None)}

        def number_of(each: object) -> int | None:
            kind: Any = type(each)
            if kind in plain:
                return None
            if (key := id(each)) not in numbers:
                if not (key in content or (_is_content(kind) and each is not _cached)):
                    return None
                numbers[key] = len(numbers)
                shared.append(self._first_like(each, game))
            return numbers[key]

        def stays_inside(buffer: pickle.PickleBuffer) -> bool:
            nonlocal size
            if (raw := buffer.raw()).nbytes < _LARGE:
                return True
            if not (chunk := self._chunks.get(digest := hashlib.sha1(raw, usedforsecurity=False).digest())):
                chunk = self._chunks[digest] = _Chunk(zlib.compress(raw, 1))
                size += len(chunk.packed)
            chunks.append(chunk)
            return False

        pickler = _Pickler(stream := io.BytesIO(), 5, buffer_callback=stays_inside)
        pickler.persistent_id = number_of  # type: ignore[method-assign]
        pickler.dump((_without(game, "reader"), _without(game.context, *_HOSTS)))
        packed = zlib.compress(stream.getbuffer(), 1)
        return Snapshot(packed, tuple(chunks), tuple(shared)), size + len(packed) + 8 * len(shared)


def _without(holder: object, *names: str) -> dict[str, object]:
    return {name: each for name, each in vars(holder).items() if name not in names}


def thaw(snapshot: Snapshot, game: Game) -> None:
    """Put a game back as it was. It and its context stay the same objects, since the shell holds them."""
    buffers = (bytearray(zlib.decompress(each.packed)) for each in snapshot.chunks)
    outside = game, game.context, *snapshot.shared

    class Unpickler(pickle.Unpickler):
        def persistent_load(self, number: int) -> object:
            return outside[number]

    own, context = Unpickler(io.BytesIO(zlib.decompress(snapshot.packed)), buffers=buffers).load()
    vars(game).update(own)
    vars(game.context).update(context)


def blank(like: Game) -> Game:
    """A game to thaw into, which can reach nothing of the player's."""
    game = Game.__new__(Game)
    context = game.context = Context(like.pack, 0)
    context.language, context.trace = like.context.language, Trace()
    game.reader = Reader(context)
    return game
