"""The game being played in the workbench. It reads packs, and so can never change a document."""

import logging
from collections.abc import Callable
from contextlib import nullcontext
from dataclasses import replace
from functools import cached_property

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QGuiApplication

from engine.content.kinds import GAME
from engine.content.problems import ContentError
from engine.core.data import GameError, Value
from engine.core.pack import Pack
from engine.core.replay import Replay, Start
from engine.graphics.frame import Frame
from engine.graphics.video import Video
from engine.hosts.pads import GuestPads, extra_mappings
from engine.hosts.speaker import Speaker
from engine.hosts.storage import PLAY_MODE, UserFolder
from engine.scenes.battle.match import Match
from engine.scenes.battle.scene import BattleScene
from engine.shell.profile import SETTINGS, Profile
from engine.shell.shell import Shell
from workbench.model.project import Change
from workbench.panels.play.travel import Travel
from workbench.rewind.loop import RewindLoop
from workbench.widgets.keyboard import key_labels
from workbench.widgets.workspace import Workspace


class Player(QObject):
    changed = Signal()
    """It started, stopped, paused or stepped, or has something else to say."""
    edited = Signal()
    """There is an edit for the next frame to show."""
    drawn = Signal()

    def __init__(self, workspace: Workspace) -> None:
        super().__init__(workspace)
        self.workspace = workspace
        self.shell: Shell | None = None
        self._scene = ""
        self._details: dict[str, Value] = {}
        self._match: Match | None = None
        self._first_keys: dict[str, str] = {}
        self.last_run: RewindLoop | None = None
        self.start_values: dict[str, Value] = {}
        """What variables start as in "play from here", where that is not what the game says."""
        self.speed = 1.0
        self.overlays = False
        self.error = ""  # why play stopped, or could not start
        self.held_back = ""  # why edits are not showing
        self._stale = False
        self.can_go_back = False  # into the run that an error has stopped
        self.travel = Travel(workspace.project, self._guard, self)
        self.travel.changed.connect(self.changed)
        self._speaker = Speaker()
        self._pads: GuestPads | None = None
        workspace.changed.connect(self._on_change)
        workspace.rendering.pictures_changed.connect(self._outdate)
        workspace.play_requested.connect(self.start)
        workspace.replay_requested.connect(self.open_replay)
        workspace.language_changed.connect(self._follow_language)
        for signal in (self.changed, self.drawn):
            signal.connect(self._tell_place)
            signal.connect(self._tell_battle)

    @cached_property
    def labels(self) -> dict[str, str]:
        """As they were last read. Reading them takes too long for the start of play."""
        return key_labels()

    @property
    def loop(self) -> RewindLoop | None:
        return self.last_run if self.shell else None

    @property
    def busy(self) -> bool:
        """Whether a seek or a replay on edited content is still under way, or about to be."""
        return self.travel.busy or (self._stale and self.shell is not None)

    def _tell_place(self) -> None:
        game = self.loop.game if self.loop else None
        self.workspace.set_playing(*((game.pack.game["flow"], game.context.node) if game else ("", "")))

    def _tell_battle(self) -> None:
        """Hand a battle over for its film, once it has ended, been left or been paused."""
        loop, last = self.loop, self._match
        self._match = loop.game.scene.match if loop and isinstance(loop.game.scene, BattleScene) else None
        if last and last.take and (last is not self._match or last.battle.result or (loop and loop.paused)):
            known, ticks = self.workspace.last_battle, last.battle.tick
            if ticks and not (known and known[0] is last.take and known[1] == ticks):
                self.workspace.last_battle = last.take, ticks
                self.workspace.battle_played.emit()

    def _follow_language(self) -> None:
        if self.loop:
            self.loop.game.context.language = self.workspace.language
            self.edited.emit()

    def _on_change(self, change: Change) -> None:
        if change.touches_game:
            self._outdate()

    def _outdate(self) -> None:
        self._stale = True
        if self.loop:
            self.edited.emit()

    def read_layout(self) -> None:
        self.labels = key_labels()
        if self.loop and self.loop.labels != self.labels:
            self.loop.labels = self.labels
            self.changed.emit()

    def start(
        self, scene: str = "", details: dict[str, Value] | None = None, replay: Replay | None = None
    ) -> None:
        """Play from the start, or from a scene with `start_values`, or a replay and then on from its end."""
        self._end()
        self.error, self._stale, self._scene, self._details = "", False, scene, details or {}

        def begin() -> None:
            project = self.workspace.project
            values = {
                name: value
                for name, value in self.start_values.items()
                if name in project.builder.names("variable", GAME)
            }
            pack, start = (
                project.pack(hurried=True),
                Start(
                    scene, values if scene else {}, language=self.workspace.language, details=self._details
                ),
            )
            profile = Profile(UserFolder(pack.game, PLAY_MODE))
            start = (
                replace(replay.start, language=start.language)
                if replay is not None
                else profile.start(pack, start)
            )
            self.last_run = RewindLoop(pack, start, self.workspace.breakpoints)
            self.last_run.scripted = iter(replay or ())
            self._host(self.last_run, profile)

        self._guard(begin)
        self.changed.emit()

    def _host(self, loop: RewindLoop, profile: Profile) -> None:
        mappings = extra_mappings(self.workspace.project.root, UserFolder(loop.latest.game, PLAY_MODE))
        loop.labels, self._pads = self.labels, GuestPads(mappings)
        self.shell = Shell(loop, profile)
        self.travel.follow(loop)

    def go_back(self) -> None:
        """Into the run that an error has stopped, paused on the tick before."""
        if self.can_go_back and (loop := self.last_run):
            self.error, self.can_go_back, loop.altered = "", False, True
            self._guard(lambda: loop.history.seek(loop.history.tick - 1))
            self._guard(lambda: self._host(loop, Profile(UserFolder(loop.latest.game, PLAY_MODE))))
            self.seek(loop.history.tick)

    def open_replay(self, replay: Replay, tick: int) -> None:
        """Paused after that many of its ticks."""
        self.start(replay=Replay(replay.start))
        if self.loop:
            self.loop.load(replay)
            self.seek(tick)

    def run_so_far(self) -> Replay | None:
        """From its start to the tick that is shown, or to where it was stopped."""
        return self.last_run.run_so_far() if self.last_run else None

    @property
    def reproducible(self) -> bool:
        """Whether `run_so_far` leads to what is shown, on the content as it is now."""
        if not (run := self.last_run) or self._stale:
            return False
        return run.history.origin is run.latest and run.history.unedited(run.history.tick)

    def seek(self, tick: int) -> None:
        """Pause at a tick of the run."""
        self._guard(self._take_edits)
        self.travel.seek(tick)

    def replay_all(self) -> None:
        """Play the inputs so far again on the content as it is now, without the values set in the watch."""
        self._guard(self._take_edits)
        self.travel.replay_all()

    def stop(self, error: str = "") -> None:
        loop = self.loop
        self._end(bool(error))
        self.error, self.can_go_back = error, bool(error and loop and loop.history.tick > loop.history.first)
        self.changed.emit()

    def _end(self, failed: bool = False) -> None:
        self.travel.follow(None)
        if self.shell and self.loop:
            with nullcontext() if failed else self.loop.at_end():
                self.shell.close()
        if self._pads:
            self._pads.close()
        self.shell, self._pads, self.held_back = None, None, ""
        self._speaker.stop()

    def forget(self, saved_game: bool) -> None:
        """Delete all of play mode's progress, or else its settings. A game that is running starts again."""
        running, game = self.shell is not None, self.workspace.project.game
        self._end()
        try:
            if "id" in game:  # unless the game's document cannot be read
                folder = UserFolder(game, PLAY_MODE)
                for name in folder.listing():
                    if name.endswith(".json") and (name != SETTINGS) == saved_game:
                        folder.remove(name)
        except OSError as error:
            self.workspace.refused.emit(f"It cannot be deleted: {error.strerror}.")
        if running:
            self.start(self._scene, self._details)

    def perform(self, shortcut: str) -> None:
        """One of the shell's actions, whose key may be the workbench's."""
        if self.shell:
            self.shell.perform(shortcut)
            self.edited.emit()

    def set_paused(self, paused: bool, replaying: bool = False) -> None:
        """After a rewind the player takes over, unless the game is `replaying` the recorded inputs."""
        if not paused:
            self._guard(self._take_edits)
            self.travel.going_on(by_hand=not replaying)
        if loop := self.loop:
            loop.paused, loop.replaying = paused, replaying and not paused and loop.in_past
        self.changed.emit()

    def step(self) -> None:
        if loop := self.loop:
            loop.paused, loop.replaying = True, False
            self._guard(self._take_edits)
            self.travel.going_on(by_hand=not loop.in_past)
            self._run(lambda shell: shell.loop.step())
        self.changed.emit()

    def set_variable(self, name: str, value: Value) -> None:
        """Try a value in the running game. Its rules answer on the next tick."""
        self.travel.going_on(by_hand=True)
        if self.loop:
            self.loop.set_variable(name, value)
            self.changed.emit()

    def draw(self, seconds: float, show: Callable[[Frame, Video, Pack], object]) -> None:
        """Let time pass, and show the frame that it leads to."""

        def advance(shell: Shell) -> None:
            shell.loop.speed = self.speed
            was_paused = shell.loop.paused
            shell.advance(seconds)
            frame = shell.frame(self.overlays)
            frame = frame if shell.menu.shown else self.travel.with_ghosts(frame)
            show(frame, shell.loop.video, shell.loop.game.pack)
            if shell.loop.paused != was_paused:  # at a breakpoint, or at the end of the recorded inputs
                self.changed.emit()

        self._run(advance)

    def _run(self, advance: Callable[[Shell], None]) -> None:
        def work() -> None:
            if (shell := self.shell) and self._pads:
                self._take_edits()
                self._pads.poll(shell)
                advance(shell)
                self._speaker.follow_shell(shell)
                if copied := shell.take_copied():
                    QGuiApplication.clipboard().setText(copied)
                self.workspace.set_language(shell.loop.game.context.language)  # its menu may have chosen one
                if shell.done:
                    self.stop()
                elif shell.loop.first_keys != self._first_keys:
                    self._first_keys = shell.loop.first_keys
                    self.changed.emit()

        self._guard(work)

    def _take_edits(self) -> None:
        """While the project has errors, the game goes on as it last was without any."""
        if not (self._stale and self.shell and self.loop) or self.travel.seeking:
            return
        self._stale, held_back, actions = False, "", self.loop.game.pack.game["actions"]
        try:
            pack = self.workspace.project.pack(hurried=True)
            self.travel.editing()
            self.shell.options.swap(pack)
            self.travel.edited()
        except ContentError as error:
            held_back = f"Edits will show once this is mended: {error.problems[0].message}"
        if held_back != self.held_back or actions != self.loop.game.pack.game["actions"]:
            self.held_back = held_back
            self.changed.emit()

    def _guard(self, work: Callable[[], object]) -> None:
        """Whatever goes wrong in the game stops the game, and nothing else."""
        try:
            work()
        except ContentError as error:
            first, count = error.problems[0], len(error.problems)
            errors = "this error" if count == 1 else f"{count} errors"
            self.stop(f"Mend {errors} to play.\n{first.file}: {first.message}")
        except GameError as error:
            self.stop(f"Play stopped. {error}")
        except Exception as error:
            logging.exception("The engine failed")
            self.stop(f"Play stopped on a fault in Playbench: {error!r}")
