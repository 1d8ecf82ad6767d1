"""Playing a story together: what the room service and a game say to each other, and the client."""
