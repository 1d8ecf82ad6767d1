"""Time travel in play mode: snapshots, the log of a run, breakpoints and ghost trails. No Qt."""
