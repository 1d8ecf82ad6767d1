"""Documents: their schemas, and how they are read, checked and compiled into a pack."""
