"""How hard battles are, found by letting bots play the real simulation. See `forecaster.Forecaster`."""
