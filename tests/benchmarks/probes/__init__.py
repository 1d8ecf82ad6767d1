"""Programs that measure one side, each run in a process of its own. They print their samples as JSON."""
