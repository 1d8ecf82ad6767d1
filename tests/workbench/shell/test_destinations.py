"""Choosing, with the mouse, what a game is exported for."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLineEdit, QTreeWidget


def test_the_designer_picks_a_system_and_export_keeps_to_it(open_bench):
    bench, offered = open_bench(), []
    root, name = bench.project.root, bench.project.name

    def pick_windows(dialog):
        listing = dialog.findChild(QTreeWidget)
        offered.extend(listing.topLevelItem(row).text(0) for row in range(listing.topLevelItemCount()))
        (item,) = listing.findItems("Windows", Qt.MatchFlag.MatchExactly)
        bench.click(listing.viewport(), listing.visualItemRect(item).center())
        assert "not signed" in item.text(1)
        bench.press_button("Export", dialog)

    with bench.answering("Another system…", pick_windows, "Close") as said:
        bench.press_button("Export")
    assert {"Web browser", "macOS, Apple silicon", "macOS, Intel"} <= set(offered)
    assert all(
        each in said[2] for each in (f"{root.name} windows-x86_64.zip", str(root.parent), "not signed")
    )
    assert (root.with_name(f"{root.name} export") / name).is_file()
    (executable := root.with_name(f"{root.name} windows-x86_64") / f"{name}.exe").unlink()
    with bench.answering("Close"):
        bench.press_button("Export")
    assert executable.is_file()


def test_a_folder_must_be_named_and_cancelling_writes_nothing(open_bench):
    bench = open_bench()

    def clear_the_folder(dialog):
        bench.click(dialog.findChild(QLineEdit))
        bench.keys("Ctrl+A", "Delete")
        assert not bench.button("Export", dialog).isEnabled()
        bench.press_button("Cancel", dialog)

    with bench.answering(clear_the_folder):
        bench.keys("Ctrl+Shift+E")
    assert list(bench.project.root.parent.iterdir()) == [bench.project.root]
