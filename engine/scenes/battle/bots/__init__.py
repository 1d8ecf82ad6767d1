"""Players that give a match the same commands as a person."""
