"""Whatever a designer, another program and a crash do to any kind of document, in any order, nothing is lost."""

import os
import random
import shutil
import tempfile
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    invariant,
    precondition,
    rule,
    run_state_machine_as_test,
)

from engine.content.document import attached_path, decode, encode, misshapen
from engine.content.folder import list_folder, read_source
from engine.content.yaml_write import same
from tests.disks import contents, killed_after
from tests.engine.content.inventing import any_edits, every_kind
from tests.workbench.model.test_nothing_lost import after_a_crash, data
from workbench.model import operations
from workbench.model.edits import EditError, apply
from workbench.model.journal import recoveries
from workbench.model.project import Project
from workbench.model.store import SaveError

NAMES = ["coin", "Coin", "héro [1]", "no", "1", "new", "New", "con"]
CHANCE = st.integers(0, 2**32).map(random.Random)
decoded = lru_cache(4096)(decode)


def files_of(path, source):
    return {path: source.yaml} | (
        {} if source.attached is None else {attached_path(path, source.suffix): source.attached}
    )


def fail_on_difference(ours, theirs):
    for key in ours | theirs:
        one, other = ours.get(key), theirs.get(key)
        if isinstance(one, dict) and isinstance(other, dict) and not same(one, other):
            fail_on_difference(one, other)
        assert same(one, other), key


class Session(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home = Path(tempfile.mkdtemp(dir=Path(os.environ["XDG_STATE_HOME"]).parent))
        self.root, self.state = self.home / "game", Path(os.environ["XDG_STATE_HOME"])
        for path, source in every_kind().items():
            self.write(files_of(path, source))
        self.open()

    def write(self, files):
        for name, content in files.items():
            (self.root / name).parent.mkdir(parents=True, exist_ok=True)
            (self.root / name).write_bytes(content)

    def files(self):
        """Without the copies of broken files and the drafts that a kill leaves."""
        return {
            name: each for name, each in contents(self.root).items() if not name.endswith((".broken", ".tmp"))
        }

    def open(self):
        self.project, self.original, self.touched = Project(self.root), self.files(), []

    def pick(self, chance):
        """Often one that has been changed already, where steps get in each other's way."""
        documents = self.project.documents
        again = [path for path in self.touched if path in documents]
        self.touched.append(
            chance.choice(chance.choice([sorted(documents), again[-3:] or sorted(documents)]))
        )
        return documents[self.touched[-1]]

    def edits(self, chance, document):
        return [] if document.broken else any_edits(chance, document, self.project.builder.names)

    @rule(chance=CHANCE)
    def edit(self, chance):
        for _ in range(chance.randint(1, 12)):
            document = self.pick(chance)
            with suppress(EditError):
                self.project.edit("Edit", self.edits(chance, document), chance.choice([None, document.path]))

    @rule(chance=CHANCE)
    def drag(self, chance):
        path, gesture = self.pick(chance).path, self.project.begin("Drag")
        for _ in range(3):
            with suppress(EditError):
                gesture.apply(self.edits(chance, self.project.documents[path]))
        chance.choice([gesture.commit, gesture.cancel, gesture.reset, lambda: None])()

    @rule(chance=CHANCE)
    def create_rename_duplicate_or_delete(self, chance):
        for _ in range(chance.randint(1, 4)):
            project, path, name = self.project, self.pick(chance).path, chance.choice(NAMES)
            kind = chance.choice(operations.creatable_kinds())
            call, *given = chance.choice(
                [
                    (operations.create, kind, name),
                    *[(operations.rename, path, name)] * 2,
                    (operations.duplicate, path),
                    (operations.delete, path),
                ]
            )
            with suppress(EditError):
                self.touched.append(call(project, *given))

    @precondition(lambda self: self.project.history.last_done)
    @rule(chance=CHANCE)
    def undo_and_redo(self, chance):
        self.project.settle()
        steps = min(chance.randint(1, 6), self.project.history.position)
        before = {
            path: each.data and encode(each, self.project.palette) for path, each in self.touched_documents()
        }
        for travel in [self.project.undo] * steps + [self.project.redo] * steps:
            travel()
        assert before == {
            path: each.data and encode(each, self.project.palette) for path, each in self.touched_documents()
        }
        for _ in range(chance.randint(0, steps)):
            self.project.undo()

    def touched_documents(self):
        return [each for each in self.project.documents.items() if each[0] in self.touched]

    @precondition(lambda self: self.project.history.next_undone)
    @rule()
    def redo(self):
        self.project.redo()

    @rule()
    def save(self):
        self.project.save(pictures=False)
        assert not self.project.dirty and not list(self.state.rglob("*.journal"))

    @rule(chance=CHANCE)
    def change_outside(self, chance):
        project, path = self.project, self.pick(chance).path
        mine, source = project.documents[path], project.store.known.get(path) or every_kind().get(path)
        if source is None:
            return
        theirs, way = (
            {path: decode(path, source)},
            chance.choice(["edit", "edit", "comment", "break", "delete"]),
        )
        with suppress(EditError):
            for edit in self.edits(chance, theirs[path]) if way == "edit" else ():
                apply(theirs, edit)
        if way == "edit" and not theirs[path].broken and not misshapen(theirs[path]):
            changed = encode(theirs[path], project.palette)
        else:
            changed = replace(source, yaml=source.yaml + (b"\n\xff" if way == "break" else b"\n# theirs\n"))
        for name in files_of(path, source):
            (self.root / name).unlink(missing_ok=True)
        if way != "delete" or not mine.kind.folder:
            self.write(files_of(path, changed))
        unsaved, files = path in project.dirty, self.files()
        if clashes := project.follow_disk():
            assert unsaved and project.documents[path] is mine
            with suppress(SaveError):
                project.save(pictures=False)
            assert self.files() == files
            chance.choice([project.keep_mine, project.take_theirs])(clashes)

    @precondition(lambda self: self.project.dirty)
    @rule(chance=CHANCE)
    def kill_in_mid_save_and_recover(self, chance):
        with killed_after(chance.randint(0, 2 * len(self.project.dirty))):
            self.project.save(pictures=False)
        on_screen = data(self.project.documents)
        for file in self.state.rglob("*.journal"):  # a copy is one that nobody holds
            shutil.copy(file, file.with_name("0.journal"))
        self.project.close()
        self.open()
        for recovery in recoveries(self.root):
            assert not recovery.fault
            self.project.recover(recovery)
        fail_on_difference(data(self.project.documents), on_screen)

    @invariant()
    def the_files_and_the_journal_add_up_to_what_is_on_screen(self):
        files = list_folder(self.root).files
        on_disk = {path: decoded(path, read_source(self.root, path, file)) for path, file in files.items()}
        fail_on_difference(
            data(on_disk | after_a_crash(self.project, self.state)), data(self.project.documents)
        )

    def teardown(self):
        try:
            self.save()
            self.the_files_and_the_journal_add_up_to_what_is_on_screen()
            while self.project.history.last_done:
                self.project.undo()
            self.save()
            fail_on_difference(self.files(), self.original)
        finally:
            self.project.close()
            shutil.rmtree(self.home)
            shutil.rmtree(self.state, ignore_errors=True)


def test_undoing_everything_restores_the_bytes_and_nothing_is_ever_lost():
    runs = settings(
        max_examples=settings().max_examples // 4, stateful_step_count=20, phases=[Phase.generate]
    )
    run_state_machine_as_test(Session, settings=runs)
