"""Music: a piano roll for a chip tune, or the waveform of an audio file."""

from workbench.panels.music.panel import MusicPanel

__all__ = ["MusicPanel"]
