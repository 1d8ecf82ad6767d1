"""Art on a checkerboard, to look at and not to draw on."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtGui import QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from engine.content.sprite_layers import layer_frames, merged, visible
from engine.core.data import Pixels, Record
from workbench.widgets.pictures import checkerboard, image_of, thumbnail

_GLANCE_SIDE = 512


def glance(pixels: Pixels, palette: Pixels) -> QImage:
    """An image for a small view. It takes little time however large the art is."""
    step = max(pixels.shape[:2]) // _GLANCE_SIDE or 1
    return image_of(pixels[::step, ::step], palette)


def glance_frame(sprite: Record, number: int, palette: Pixels) -> QImage:
    step = max(sprite["width"], sprite["height"]) // _GLANCE_SIDE or 1
    layers = [pixels[::step, ::step] for pixels in layer_frames(sprite, number)]
    return image_of(merged(visible(sprite, layers)), palette)


def paint_fitted(painter: QPainter, area: QRect, image: QImage) -> None:
    painter.setBrushOrigin(area.topLeft())
    painter.fillRect(area, checkerboard())
    painter.drawPixmap(area.topLeft(), thumbnail(image, area.size()))


class ArtView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.image = QImage()

    def show_image(self, image: QImage) -> None:
        self.image = image
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            paint_fitted(painter, QRect(QPoint(), self.size()), self.image)
