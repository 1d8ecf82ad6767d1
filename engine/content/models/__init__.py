"""Building a model's meshes and animations from its document."""
