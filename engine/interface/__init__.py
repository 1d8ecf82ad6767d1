"""Smooth, themed widgets at any scale: plain records (`widgets`), and what turns them into images (`painter`)."""
