"""The format of saved games, and carrying them over to edited content. Nothing here touches a file or a game."""
