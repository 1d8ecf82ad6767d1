"""The tick loop and all that every scene kind shares."""
