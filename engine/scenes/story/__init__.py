"""Stories: a pure core (`core`), and the scene that shows what it approves."""
