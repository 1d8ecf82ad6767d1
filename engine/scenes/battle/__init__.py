"""Tower defense. The simulation knows nothing of input or drawing, and the views only read it."""
