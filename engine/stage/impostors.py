"""Figures as kept pictures. Each guise is drawn once for each of some facings and phases, when first needed."""

import math
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from engine.models.light import Light
from engine.models.model import Floats, Indexes
from engine.stage.camera import Camera
from engine.stage.cards import cards, upright
from engine.stage.gear import WHOLE, Gear
from engine.stage.meshes import Meshes, mesh_of, posed
from engine.stage.stage import Figure, Figures, Guise

FACINGS, PHASES = 16, 12
_SIDE, _LARGEST_CELL, _BORDER = 4096, 500, 3
_SHARPNESS = 1.25  # texels to a pixel, against the blur of falling between pixels
_UNKNOWN = 1000
_FACINGS_APART, _PHASES_APART = (
    np.minimum(gaps := abs(np.arange(count)[:, None] - np.arange(count)), count - gaps)
    for count in (FACINGS, PHASES)
)


class _Full(Exception):
    """The sheet has no more room."""


class _Setting(NamedTuple):
    pitch: float
    yaw: float
    scale: float
    light: Light


class Impostors:
    def __init__(self, gear: Gear, meshes: Meshes) -> None:
        self._gear, self._meshes, self._side = gear, meshes, min(_SIDE, gear.device.largest)
        self.sheet = gear.device.texture()
        gear.device.resize(self.sheet, (self._side, self._side))
        self._drawn = 0  # in the last frame
        self._easels: dict[int, int] = {}
        self._setting = _Setting(0, 0, 0, Light())
        self._forget()

    def _forget(self) -> None:
        self._numbers: dict[Guise, int] = {}
        self._shelves: dict[int, list[int]] = {}  # by height: the left and top of the next cell
        self._floor = 0
        self._counts = np.zeros((0, 3), np.intp)  # for each guise: its facings, its phases, whether it loops
        self._cells = np.zeros(
            (0, FACINGS, PHASES, 8), np.float32
        )  # the box and window of the nearest picture
        self._errors = np.zeros((0, FACINGS, PHASES), np.intp)  # how far off that picture is

    def _number(self, guise: Guise) -> int:
        if (number := self._numbers.get(guise)) is None:
            number = self._numbers[guise] = len(self._numbers)
            animation = guise.model.animations.get(guise.animation)
            moves = mesh_of(guise).surface[:, 2].any() or (
                animation and np.ptp(animation.matrices, axis=0).any()
            )
            turns = not guise.aims or max(guise.model.aims, default=-1) >= 0
            counts = FACINGS if turns else 1, PHASES if moves else 1, not animation or animation.loops
            self._counts = np.vstack([self._counts, counts])
            self._cells = np.concatenate([self._cells, np.zeros((1, FACINGS, PHASES, 8), np.float32)])
            self._errors = np.concatenate([self._errors, np.full((1, FACINGS, PHASES), _UNKNOWN)])
        return number

    def cards(self, figures: Figures, camera: Camera, scale: float, light: Light, most: int | None) -> Floats:
        """The furthest first. It draws the `most` pictures that are missed worst, and the nearest serve meanwhile.

        It leaves the device aimed anywhere.
        """
        if (setting := _Setting(camera.pitch, camera.yaw, scale * _SHARPNESS, light)) != self._setting:
            self._setting = setting
            self._forget()
        try:
            keys = self._keys(figures, camera, most)
        except _Full:
            self._forget()
            keys = self._keys(figures, camera, 0, must_fit=False)
        rows, cells = figures.rows, self._cells.reshape(-1, 8)[keys]
        # By their near sides, so that what walks into a building is hidden by it.
        order = np.argsort(rows[:, :3] @ (camera.axes[2] * (1, 0.5, 1)) - cells[:, 3] * 0.6, kind="stable")
        rows, cells = rows[order], cells[order]
        opacity, tinted = rows[:, Figure.OPACITY, None], rows[:, -1:]
        times = np.concatenate([(opacity * (1 - tinted)).repeat(3, axis=1), opacity], axis=1)
        boxes = cells[:, :4] * rows[:, [Figure.STRETCH, Figure.STRETCH + 1] * 2]
        plus = rows[:, Figure.TINT : -1] * (tinted * opacity)
        return cards(*upright(camera, rows[:, :3], boxes), cells[:, 4:], times, plus)

    def rehearse(self, guises: Sequence[Guise], camera: Camera, most: int) -> None:
        """After `cards`, use what it left of `most`. Half of the sheet is kept for what is really seen."""
        for _ in range(most - self._drawn if guises and self._floor < self._side // 2 else 0):
            numbers = [self._number(each) for each in guises]
            errors = [self._errors[n, : self._counts[n, 0], : self._counts[n, 1]] for n in numbers]
            worst = max(range(len(guises)), key=lambda each: errors[each].max())
            if not errors[worst].any():
                return
            with suppress(_Full):
                facing, phase = divmod(int(errors[worst].argmax()), errors[worst].shape[1])
                self._draw(guises[worst], numbers[worst], facing, phase, camera)

    def _keys(self, figures: Figures, camera: Camera, most: int | None, must_fit: bool = True) -> Indexes:
        """Each figure's place in the tables."""
        numbers = np.zeros(len(figures.guises), np.intp)
        for each in np.flatnonzero(np.bincount(figures.which)).tolist():
            numbers[each] = self._number(figures.guises[each])
        numbers = numbers[figures.which]
        facings, phases, _ = self._counts[numbers].T
        facing = np.rint(figures.rows[:, Figure.FACING] * FACINGS / 360).astype(np.intp) % facings
        phase = (figures.rows[:, Figure.PHASE] * phases).astype(np.intp).clip(0, phases - 1)
        keys: Indexes = (numbers * FACINGS + facing) * PHASES + phase
        errors, guises, drawn = self._errors.reshape(-1), list(self._numbers), 0
        while len(keys) and (error := errors[worst := int(keys[errors[keys].argmax()])]):
            if error < _UNKNOWN and most is not None and drawn >= (most if error > 2 else most // 2):
                break
            number, rest = divmod(worst, FACINGS * PHASES)
            try:
                self._draw(guises[number], number, *divmod(rest, PHASES), camera)
            except _Full:
                if must_fit:
                    raise
                break
            drawn += 1
        self._drawn = drawn
        return keys

    def _room(self, width: int, height: int) -> tuple[int, int]:
        height += -height % 8
        shelf = self._shelves.get(height)
        if shelf is None or shelf[0] + width > self._side:
            if self._floor + height > self._side:
                raise _Full
            shelf = self._shelves[height] = [0, self._floor]
            self._floor += height
        shelf[0] += width
        return shelf[0] - width, shelf[1]

    def _draw(self, guise: Guise, number: int, facing: int, phase: int, camera: Camera) -> None:
        gear, device, (_, _, scale, light) = self._gear, self._gear.device, self._setting
        moment = phase / (PHASES - 1 + self._counts[number, 2])
        shape = posed(guise, facing * 360 / FACINGS, moment, moment * math.tau / 4)  # one sway in a cycle
        seen = (
            np.vstack([shape[0] @ camera.axes.T, np.zeros(3)])
            if not len(shape[0])
            else shape[0] @ camera.axes.T
        )
        low, high = seen.min(axis=0), seen.max(axis=0)
        scale = min(scale, _LARGEST_CELL / max((high - low)[:2].max(), 1))
        width, height = (math.ceil(side * scale) + 2 * _BORDER for side in (high - low)[:2])
        left, top = low[0] - _BORDER / scale, high[1] + _BORDER / scale
        x, y = self._room(width, height)

        side = 2 << (max(width, height, 32) - 1).bit_length()  # at twice the size, for smooth edges
        if side not in self._easels:
            self._easels[side] = device.texture()
            device.resize(self._easels[side], (side, side))
        zoom, deep = 4 * scale / side, 1.9 / (high[2] - low[2] + 1)
        view = np.eye(4, dtype=np.float32)
        view[:3, :3] = camera.axes * [[zoom], [-zoom], [-deep]]
        view[:3, 3] = -1 - left * zoom, -1 + top * zoom, (high[2] + low[2]) / 2 * deep
        device.aim(self._easels[side], (0, 0, 0, 0), depth=True)
        self._meshes.draw(guise, shape, view, camera.axes[2], light)
        u, v, across, down = (each / self._side for each in (x, y, width, height))
        window, outline = (0, 0, 2 * width / side, 2 * height / side), min(1.1 * scale + 0.6, 4) / side
        device.aim(self.sheet)
        copy = cards((u, v, 0), (across, 0, 0), (0, down, 0), window, 1, (outline, 0, 0))
        gear.cards(copy, self._easels[side], WHOLE, shader="outline")

        errors = _FACINGS_APART[facing, :, None] * PHASES + _PHASES_APART[phase]
        nearer, inset = errors < self._errors[number], 0.5 / self._side
        self._errors[number][nearer] = errors[nearer]
        half = 0.5 / scale
        box = left + half, top - half, left + width / scale - half, top - height / scale + half
        self._cells[number][nearer] = *box, u + inset, v + inset, u + across - inset, v + down - inset
