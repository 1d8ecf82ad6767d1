"""Pictures in 3D: a stage as plain data, its camera, and the GL renderer that draws it."""
