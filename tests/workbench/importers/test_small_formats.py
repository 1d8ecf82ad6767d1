"""Palettes, bitmap fonts, Yarn and foreign PO files, through the command line."""

import codecs
import shutil
import struct

import numpy as np
import pytest
from PIL import Image

from engine.content.font import default_font
from engine.graphics.text import Font
from tests.disks import contents
from tests.workbench.importers.commands import CASES, CORPUS, brought, refused, run
from workbench.importers.exchange.translations import foreign_key
from workbench.model.project import Project

OURS = [case for case in CASES if case["format"] in ("palette", "bmfont", "yarn", "po")]
TEXT = """info face="a b" unicode=1
common lineHeight=7 base=4 scaleW=8 scaleH=4 pages=1
page id=0 file="Page.png"
chars count=2
char id=65 x=0 y=0 width=3 height=4 xoffset=0 yoffset=0 xadvance=4 page=0 chnl=15
char id=86 x=4 y=0 width=2 height=2 xoffset=1 yoffset=2 xadvance=4 page=0 chnl=15
kernings count=1
kerning first=65 second=86 amount=-1
"""
XML = """<?xml version="1.0"?><font><common lineHeight="7" base="4"/><pages><page id="0" file="page.png"/></pages>
<chars count="2"><char id="65" x="0" y="0" width="3" height="4" xoffset="0" yoffset="0" xadvance="4"/>
<char id="86" x="4" y="0" width="2" height="2" xoffset="1" yoffset="2" xadvance="4"/></chars>
<kernings><kerning first="65" second="86" amount="-1"/></kernings></font>"""
BLOCKS = {
    2: struct.pack("<5H5B", 7, 4, 8, 4, 1, *[0] * 5),
    3: b"page.png\0",
    4: struct.pack("<I4H3hBB", 65, 0, 0, 3, 4, 0, 0, 4, 0, 15)
    + struct.pack("<I4H3hBB", 86, 4, 0, 2, 2, 1, 2, 4, 0, 15),
    5: struct.pack("<IIh", 65, 86, -1),
}
BINARY = b"BMF\3" + b"".join(struct.pack("<BI", kind, len(body)) + body for kind, body in BLOCKS.items())
PO = 'msgid ""\nmsgstr "Language: ru\\nPlural-Forms: nplurals=2; plural=n>1;\\n"\n\nmsgid "a"\nmsgid_plural "b"\nmsgstr[0] "c"\nmsgstr[1] "d"\n'  # noqa: E501
SAMPLES = {
    "a.fnt": TEXT.encode(),
    "a.xml": XML.encode(),
    "b.fnt": BINARY,
    "a.gpl": b"GIMP Palette\nName: a\n1 2 3 x\n4 5 6\n",
    "a.pal": b"JASC-PAL\n0100\n2\n1 2 3\n4 5 6\n",
    "a.hex": b"010203\n040506\n",
    "a.act": bytes(768) + b"\0\2\xff\xff",
    "a.yarn": b"title: A\n---\nAnn: Hi {1}\n-> Yes\n    <<jump A>>\n===\n",
    "a.po": PO.encode(),
    "a.csv": b'Key,Plural,ca\ntext:a,one,"x"\ntext:a,other,y\n',
    "b.csv": b"Enemy;Health;Speed\ngoblin;1.200;30\nimp;3;4\n",
    "c.csv": b"Army,Wave,Enemy,Count,Document\ngoblins,1,wolf,3,battles/meadow.yaml\n",
}


@pytest.fixture
def page(tmp_path):
    Image.new("RGBA", (8, 4), "#fffffffe").save(tmp_path / "page.png")


@pytest.mark.parametrize("case", OURS, ids=lambda case: case["file"])
def test_a_corpus_file_gives_what_it_should_also_with_a_bom_crlf_and_a_loud_suffix(
    case, new_folder, tmp_path
):
    file, expect, folder = CORPUS / case["file"], case["expect"], new_folder()
    facts = brought(folder, file)[0]
    if case["format"] == "po":
        assert facts == {"kind": "locale", "messages": expect["message_count"]}
        locale = Project(folder).data("locale", expect["language"].replace("_", "-"))
        assert sum(map(bool, locale["messages"].values())) == expect["translated_count"]
        for each in expect["samples"]:
            said = locale["messages"][foreign_key(each["id"]).removeprefix("text:")]
            assert said.format() == (each["text"] if isinstance(each["text"], str) else each["text"][-1])
    else:
        assert all(facts[key] == value for key, value in expect.items() if key != "testplan")
    if case["format"] != "yarn":  # those call commands and functions of their own test runner
        run("check", folder)
    for each in file.parent.glob(f"{file.stem}_*.png"):
        shutil.copy(each, tmp_path)
    content = file.read_bytes()
    if b"\0" not in content:
        content = codecs.BOM_UTF8 + b"\r\n".join(
            content.removeprefix(codecs.BOM_UTF8).replace(b"\r", b"").split(b"\n")
        )
    other = new_folder(name="other")
    assert brought(other, tmp_path / f"{file.stem}{file.suffix.upper()}", content)[0] == facts
    ours, theirs = (
        {k: v for k, v in contents(each).items() if "/" in k and "imports/" not in k}
        for each in (folder, other)
    )
    assert ours == theirs


@pytest.mark.parametrize("name", ["a.fnt", "a.xml", "b.fnt"])
def test_a_bitmap_font_sets_text_with_its_offsets_and_kerning(name, new_folder, tmp_path, page):
    facts = brought(folder := new_folder(), tmp_path / name, SAMPLES[name])[0]
    assert facts == {"kind": "font", "glyphs": 2, "line_height": 7, "kernings": 1}
    font = Font(Project(folder).builder.fonts()[name[0]], default_font())
    ink = font.image("AV", 1, None, 1, "left", 0).pixels[0][:4, :6]
    assert ink.tolist() == [[1, 1, 1, 0, 0, 0]] * 2 + [[1, 1, 1, 0, 1, 1]] * 2


def test_a_pictures_own_palette_is_its_table_or_its_colours_in_order(new_folder, tmp_path):
    pixels = np.array([[[9, 8, 7, 255], [5, 5, 5, 0], [1, 2, 3, 255], [9, 8, 7, 255]]], np.uint8)
    Image.fromarray(pixels).save(tmp_path / "full.png")
    (indexed := Image.new("P", (1, 1))).putpalette([7, 7, 7, 1, 1, 1, 7, 7, 7])
    indexed.save(tmp_path / "table.png")
    folder = new_folder()
    full, table = (
        brought(folder, tmp_path / each, None, "--palette")[0] for each in ("full.png", "table.png")
    )
    assert full["colors"] == [[0, 0, 0], [9, 8, 7], [1, 2, 3]]
    assert table["colors"] == [[7, 7, 7], [1, 1, 1], [7, 7, 7]]


@pytest.mark.parametrize(
    ("name", "content", "line", "cause"),
    [
        ("a.gpl", "GIMP Palette\n1 2 3\n4 5", 3, "three numbers"),
        ("a.pal", "JASC-PAL\n0100\n4000000000\n1 2 3\n", 4, "declares 4,000,000,000"),
        ("a.hex", "010203\n" * 257, 1, "at most 256"),
        ("a.act", bytes(700), 1, "768"),
        ("a.fnt", TEXT.replace("Page.png", "gone.png"), 3, "“gone.png”, which is missing"),
        ("a.fnt", TEXT.replace("Page.png", "notes.txt"), 3, "where only a .png"),
        ("a.fnt", TEXT.replace("Page.png", "link.png"), 3, "where only a .png"),
        ("a.fnt", TEXT.replace("width=3", "width=999999999"), 5, "outside its page"),
        ("a.fnt", TEXT.replace("yoffset=2", "yoffset=999999999"), 1, "The limit is"),
        ("a.fnt", TEXT[:-5], 8, "amount"),
        ("a.fnt", BINARY[:-3], 1, "ends too soon"),
        ("a.xml", '<!DOCTYPE font [\n<!ENTITY a "b">]><font>&a;</font>', 2, "entity"),
        ("a.yarn", "title: A\n---\nAnn: H", 3, "cut short"),
        ("a.po", PO[:-2], 7, "not a whole line"),
        ("a.csv", 'Key,ca\na,"b', 2, "not whole CSV"),
    ],
    ids=lambda each: str(each)[:20],
)
def test_a_bad_file_is_named_with_its_line_and_cause_and_changes_nothing(
    name, content, line, cause, new_folder, tmp_path, page
):
    (tmp_path / "notes.txt").write_bytes((tmp_path / "page.png").read_bytes())
    (tmp_path / "link.png").symlink_to(tmp_path / "notes.txt")
    before = contents(folder := new_folder())
    found = refused(folder, tmp_path / name, content)
    assert found[0] == line and cause in found[1] and contents(folder) == before
