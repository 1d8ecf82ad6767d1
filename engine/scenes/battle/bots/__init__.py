"""Players that give a match the same commands as a person. See `bot.Bot`.

They reckon in floats, but only by exactly rounded operations in a fixed order, so every host plays alike.
"""
