"""The benchmark: `./bench`. docs/speed.md gives the method."""
