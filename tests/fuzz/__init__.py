"""Mutation-fuzzing of every parser. `python -m tests.fuzz --help` says how to run it by itself."""
