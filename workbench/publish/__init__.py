"""Publishing a project to a room service, and being that service's owner. No Qt."""
