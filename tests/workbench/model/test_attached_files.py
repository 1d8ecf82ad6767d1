"""An audio file beside a document is kept as safely as the document."""

import pytest

from engine.content.document import as_array
from tests.hearing import encoded, sweep
from workbench import importers
from workbench.model import operations
from workbench.model.edits import Put
from workbench.model.journal import recoveries
from workbench.model.project import Project
from workbench.model.store import SaveError

PATH = "sounds/coin.yaml"
WAV, OGG = (encoded(sweep(0.3), suffix) for suffix in (".wav", ".ogg"))


@pytest.fixture
def project(new_folder):
    folder = new_folder()
    (folder / "sounds").mkdir()
    (folder / PATH).write_text("format: 1  # mine\n")
    project = Project(folder)
    yield project
    project.close()


def files(project):
    return {
        file.name: file.read_bytes() for file in (project.root / "sounds").iterdir() if file.suffix != ".yaml"
    }


def use(project, content):
    project.edit("Use", [Put(PATH, ("file",), as_array(content))])


def test_each_change_of_file_is_saved_and_each_undo_brings_the_bytes_back(project):
    states = [{}]
    for change, wanted in (
        (lambda: use(project, WAV), {"coin.wav": WAV}),
        (lambda: use(project, OGG), {"coin.ogg": OGG}),
        (lambda: operations.duplicate(project, PATH), {"coin.ogg": OGG, "coin 2.ogg": OGG}),
        (lambda: operations.rename(project, "sounds/coin 2.yaml", "gém"), {"coin.ogg": OGG, "gém.ogg": OGG}),
        (lambda: use(project, b""), {"gém.ogg": OGG}),
        (lambda: operations.delete(project, "sounds/gém.yaml"), {}),
    ):
        change()
        project.save()
        assert files(project) == wanted
        states.append(wanted)
    for wanted in reversed(states[:-1]):
        project.undo()
        project.save()
        assert files(project) == wanted
    assert (project.root / PATH).read_text() == "format: 1  # mine\n"


def test_a_file_of_the_same_name_overrides_the_synthesiser_until_it_goes(project):
    (project.root / "sounds/coin.wav").write_bytes(WAV)
    assert project.follow_disk() == {}
    assert project.pack()["sound"]["coin"]["file"].tobytes() == WAV
    (project.root / "sounds/coin.wav").unlink()
    project.follow_disk()
    assert "samples" in project.pack()["sound"]["coin"]


def test_a_file_that_appeared_outside_is_not_saved_over(project):
    use(project, WAV)
    (project.root / "sounds/coin.ogg").write_bytes(OGG)
    with pytest.raises(SaveError, match="changed outside"):
        project.save()
    assert files(project) == {"coin.ogg": OGG}


def test_an_unsaved_file_comes_back_after_a_crash(project):
    use(project, OGG)
    project.save()
    project.edit("Louder", [Put(PATH, ("file_volume",), 9)])
    use(project, WAV)
    (journal,) = recoveries_after_crash(project)
    again = Project(project.root)
    again.recover(journal)
    again.save()
    assert (files(again), again.data("sound", "coin")["file_volume"]) == ({"coin.wav": WAV}, 9)


def recoveries_after_crash(project):
    project.journal._lock.release()
    return list(recoveries(project.root))


def test_importing_tells_sounds_from_music_and_overrides_by_name(project, tmp_path):
    contents = {"coin.OGG": OGG, "zap.wav": WAV, "song.mp3": encoded(sweep(6, 8000), ".mp3", 8000)}
    for name, content in contents.items():
        (tmp_path / name).write_bytes(content)
    (tmp_path / "more").mkdir()
    (tmp_path / "more/coin.OGG").write_bytes(contents["coin.OGG"])
    importers.bring(project, [tmp_path / name for name in [*contents, "more/coin.OGG"]])
    project.save()
    assert files(project) == {"coin.ogg": OGG, "coin 2.ogg": OGG, "zap.wav": WAV}
    assert (project.root / "music/song.mp3").read_bytes() == contents["song.mp3"]
    (tmp_path / "half.ogg").write_bytes(OGG[:-100])
    with pytest.raises(importers.ImportFailure, match=r"half\.ogg .* cut short"):
        importers.read(tmp_path / "half.ogg")
