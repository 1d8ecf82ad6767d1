"""The open project: edits, undo, saving and the journal. No Qt."""
