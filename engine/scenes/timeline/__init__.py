"""Timelines: what one shows and does at a time, and playing one as a scene or a cut-scene."""
