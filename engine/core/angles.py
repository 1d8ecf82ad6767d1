"""Sines and cosines of whole degrees, as integers coarse enough that every maths library agrees on them."""

import numpy as np

ONE = 4096
SINE = np.rint(np.sin(np.radians(np.arange(360))) * ONE).astype(np.int32)
COSINE = np.roll(SINE, -90)
