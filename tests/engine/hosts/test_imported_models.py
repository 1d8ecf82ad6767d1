"""Imported models, as GL draws them."""

import numpy as np

from engine.hosts.stages import new_renderer
from engine.models.render import Camera as Orbit
from engine.models.render import render
from engine.stage.camera import Camera
from engine.stage.stage import Guise, Stage, figures
from tests.workbench.importers.test_gltf import CORPUS, built, imported, needs_corpus


@needs_corpus
def test_gl_paints_an_imported_model_in_the_colours_that_pictures_of_it_have(gl):
    fox = built(imported(CORPUS / "gltf/fox/Fox.glb"))
    stage = Stage(
        (0, 0, 96, 96), Camera((0, 10, 0), 120, 15, 90), figures=figures([Guise(fox)], 0, (0, 0, 0))
    )
    pictures = new_renderer().render(stage), render(fox, 96, 96, camera=Orbit(90, 15, (0, 10, 0))).pixels
    first, second = (np.median(each[each[..., 3] == 255, :3], axis=0) for each in pictures)
    assert first[0] > 2 * first[2] and np.abs(first / first.sum() - second / second.sum()).max() < 0.05
