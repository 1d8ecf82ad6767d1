"""Large tile layers take short cuts in and out of YAML, which never change what a file says."""

import numpy as np
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from engine.content.grid_text import grid_rows, read_grid
from engine.content.problems import ReadError
from engine.content.yaml_tree import parse
from engine.core import tiles

ROW = " ".join(["A1", "..", "C14hv"] * 30)


@given(st.integers(0, 2**32), st.integers(1, 150), st.integers(1, 150), st.sampled_from([2, 30, 702]))
def test_any_layer_comes_back_as_it_was_written_however_it_is_spaced(seed, width, height, side):
    column, row, flips = (
        np.random.default_rng([seed, n]).integers(0, most, (height, width))
        for n, most in enumerate((side, side, 9))
    )
    cells = np.where(flips == 8, 0, tiles.cell(column, row) | flips % 8 * tiles.FLIP_H).astype(np.uint32)
    rows = grid_rows(cells)
    assert rows == [" ".join(map(tiles.cell_name, each)) for each in cells.tolist()]
    text = "\n".join(rows)
    for form in (text + "\n", text, text.replace(" ", " \t ") + "\n", text.replace("\n", "\n\n") + " \n"):
        assert np.array_equal(read_grid(form, 1), cells)


@pytest.mark.parametrize(
    ("row", "words"),
    [
        (ROW + " A1", "has 91 tiles"),
        (ROW.replace("A1", "a1", 1), "“a1” is not a tile"),
        (ROW.replace("A1", "XZZ702hvd", 1), "“XZZ702hvd” is not a tile"),
        (ROW.replace("A1", "A1\0", 1), "is not a tile"),
        (ROW.replace("A1", "Ä1", 1), "“Ä1” is not a tile"),
    ],
)
def test_a_mistake_deep_in_a_large_layer_is_named_with_its_line(row, words):
    with pytest.raises(ReadError, match=words) as caught:
        read_grid("\n".join([*[ROW] * 300, row, ROW[3:], ""]), 10)
    assert caught.value.line == 310


PIECES = [
    *(
        f"{head}|\n{indent}{ROW}\n"
        for head in ("a: ", "b: &x ", "# ", "c: text ", "d:\n  e: ", "- ")
        for indent in (" ", "  ", "    ")
    ),
    *(f"  {each}\n" for each in (ROW, f" {ROW}", "", "é", "\x85", "\x01", "\t", "# no comment", "f: g")),
    *("\n", "h: 'é\n", "'\n", "i: [j, k]\n", "l: >\n", "m: *x\n", "  last"),
]


@given(st.lists(st.sampled_from(PIECES), max_size=4), st.sampled_from(PIECES[:18]), st.booleans())
def test_long_blocks_read_as_the_yaml_library_reads_them(pieces, block, first):
    text = "".join([block, *pieces] if first else [*pieces, block, "z: y\n"])
    try:
        events = list(yaml.parse(text, Loader=yaml.CBaseLoader))
    except yaml.YAMLError:
        with pytest.raises(ReadError):
            parse(text)
        return
    try:
        ours = [(n.text, n.start, n.end, n.line) for n in parse(text).nodes() if n.kind == "scalar"]
    except ReadError as error:
        assert "twice" in str(error) or "no anchor" in str(error)
        return
    scalars = (each for each in events if isinstance(each, yaml.ScalarEvent))
    assert ours == [(e.value, e.start_mark.index, e.end_mark.index, e.start_mark.line + 1) for e in scalars]
