import hashlib
import io
import json
import os
import secrets
import subprocess
import sys

import numpy as np
import pytest
from PIL import Image
from sqlalchemy import func, select, update

from engine.content.build import Builder
from engine.content.problems import ContentError
from engine.core import serial
from engine.rooms.release import ENGINE_MAJOR, PARTS, join, verified
from service.tables import chunks
from tests.service.hosting import ok, refusal
from tests.service.releasing import drafted, zipped
from tests.service.together import room_for, station
from workbench.model.templates import templates
from workbench.publish.owner import Owner, ServiceError
from workbench.publish.sources import files_of_documents, files_of_folder


def parts_of(client, release):
    return [
        verified(
            client.get(f"/releases/{release['sha256']}/parts/{part}").content,
            release["parts"][part]["sha256"],
        )
        for part in PARTS
    ]


def test_a_release_is_the_game_and_never_changes(host):
    documents = station("2.0.0-rc.1", game := secrets.token_hex(8))
    with Owner(host.url, host.credential) as owner:
        draft = owner.draft(files_of_documents(documents))
        picture = np.array(Image.open(io.BytesIO(owner.preview(draft))))
        assert picture.shape[:2] == (200, 320) and len(np.unique(picture)) > 2
        assert serial.digest(owner.pack(draft).content) == serial.digest(Builder(documents).pack().content)
        assert host.owner.get(f"/releases/{draft['release']['sha256']}").status_code == 404
        release = owner.publish(draft)
        assert (release["id"], release["version"], release["engine"]) == (game, "2.0.0-rc.1", ENGINE_MAJOR)
        assert owner.publish(draft) == release
        other = owner.draft(files_of_documents(station("2.0.0-rc.1", game, name="Another")))
        assert other["uploaded"] == 1
        with pytest.raises(ServiceError, match="Raise the game's version"):
            owner.publish(other)
        ann = host.member()
        assert ok(ann.get("/releases")) == {"releases": []}
        room_for(host, release["sha256"], ann)
        assert ok(ann.get("/releases")) == {"releases": [release]}
        core, *others = parts_of(ann, release)
        assert serial.digest(join(core, others).content) == serial.digest(owner.pack(draft).content)
        assert "pixels" not in core["sprite"]["hero"] and core["font"] == {"": {}}


def test_a_damaged_asset_is_never_delivered_and_publishing_again_mends_it(host):
    files = files_of_documents(station())
    release = ok(host.owner.post("/releases", json={"draft": drafted(host, files)["draft"]}))
    damaged = release["parts"]["core"]["sha256"], hashlib.sha256(files["game.yaml"]).hexdigest()
    with host.sql() as connection:
        connection.execute(update(chunks).where(chunks.c.asset.in_(damaged)).values(content=b"rot"))
    assert refusal(host.owner.get(f"/releases/{release['sha256']}/parts/core")) == (500, "damaged")
    assert refusal(host.owner.put(f"/assets/{damaged[1]}", content=b"other")) == (422, "wrong_hash")
    assert drafted(host, files)["uploaded"] == 1
    assert parts_of(host.owner, release)[0].game["id"] == release["id"]


def test_the_service_finds_problems_itself_and_publishes_nothing_that_has_errors(host):
    files = files_of_documents(station("1.0"))
    draft = drafted(host, files)
    line = next(n for n, text in enumerate(files["game.yaml"].splitlines(), 1) if text.startswith(b"version"))
    assert [(each["file"], each["line"]) for each in draft["problems"] if each["severity"] == "error"] == [
        ("game.yaml", line)
    ]
    assert refusal(host.owner.post("/releases", json={"draft": draft["draft"]})) == (422, "has_errors")
    with Owner(host.url, host.credential) as owner, pytest.raises(ContentError, match="semantic"):
        owner.publish(draft)

    def stored():
        with host.sql() as connection:
            return connection.scalar(select(func.count()).select_from(chunks))

    ann, before = host.member(), stored()
    archive = zipped({f"mine/{path}": content for path, content in (files | {"notes.txt": b"?"}).items()})
    assert ok(ann.post("/validations", content=archive)) == {"problems": draft["problems"], "release": None}
    assert refusal(ann.post("/validations", content=b"no zip")) == (422, "invalid")
    assert stored() == before


def test_a_draft_can_name_only_documents_that_were_uploaded(host):
    ok(host.owner.put(f"/assets/{(known := hashlib.sha256(b'x').hexdigest())}", content=b"x"))
    for path in ("../x.yaml", "maps/../x.yaml", "maps/.yaml", "maps/x.py", "notes/x.yaml", "game.pack", ""):
        assert refusal(host.owner.post("/drafts", json={"files": {path: known}})) == (422, "not_a_document")
    answer = host.owner.post("/drafts", json={"files": {"game.yaml": "1" * 64}})
    assert (answer.status_code, answer.json()["error"]["missing"]) == (409, ["1" * 64])


def test_only_documents_and_their_pictures_leave_the_designers_machine(new_folder):
    folder = new_folder("story")
    before = files_of_folder(folder)
    for path in (
        "provenance/source.yaml",
        "notes.yaml",
        "maps/notes.txt",
        "rendered/private.png",
        ".git/config",
    ):
        (folder / path).parent.mkdir(exist_ok=True)
        (folder / path).write_text("private")
    assert files_of_folder(folder) == before
    assert all((folder / path).read_bytes() == content for path, content in before.items())


def test_the_same_project_gives_the_same_release_anywhere(tmp_path):
    """In another folder, with other line endings, comments, file order, hash seed, locale and instruction set."""
    files = files_of_folder(templates()["story"].folder)
    script = "import sys, json, pathlib, workbench.publish.inspector as i; o = pathlib.Path(sys.argv[1]);"
    script += "print(json.dumps(i.inspect(o / 'project', o)['release']))"
    faster = " ".join(np.show_config("dicts")["SIMD Extensions"].get("found", ()))
    elsewhere = {"PYTHONHASHSEED": "2", "LC_ALL": "C", "TZ": "Asia/Tokyo", "NPY_DISABLE_CPU_FEATURES": faster}
    results = []
    for name, order, ending, environment in (
        ("a", 1, b"\n", {"PYTHONHASHSEED": "1"}),
        ("b é", -1, b"\r\n", elsewhere),
    ):
        for path, content in list(files.items())[::order]:
            if path.endswith((".yaml", ".yarn")):
                remark = f"# {name}\n".encode() * path.endswith(".yaml")
                content = (remark + content).replace(b"\n", ending)
            (file := tmp_path / name / "project" / path).parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(content)
        printed = subprocess.check_output(
            [sys.executable, "-c", script, tmp_path / name], env=os.environ | environment
        )
        release = json.loads(printed.splitlines()[-1])
        results.append(
            [release, *(hashlib.sha256((tmp_path / name / part).read_bytes()).digest() for part in PARTS)]
        )
    assert results[0][0] and results[0] == results[1]
