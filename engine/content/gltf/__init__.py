"""Reading the glTF 2.0 file that a model may have beside it."""
