"""The scene in which a player picks a side and a battle."""
