"""The dialogue box as the player sees and handles it. None of this is part of the state."""
