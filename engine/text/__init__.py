"""Languages: messages by key, plurals and the pseudo-locale. Which one is shown is no part of the state."""
