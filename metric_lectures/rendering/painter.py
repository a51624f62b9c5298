"""Keeps a camera's picture up to date by redrawing only where it changed."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

import cairo
from manim import Camera, Mobject, MovingCamera, PMobject, VMobject
from manim.mobject.types.image_mobject import AbstractImageMobject

from metric_lectures.rendering.damage import Rect, gather
from metric_lectures.rendering.sprites import RasterSprite, VectorSprite, Viewport
from metric_lectures.stage.timing.camera import StageCamera, is_pinned


class Painter:
    """Changes are found by comparing mobjects with how they were last drawn, never by trusting animations."""

    def __init__(self, camera: Camera) -> None:
        self._camera = camera
        self._view: Viewport | None = None
        self._background = camera.background
        self._pixels = camera.pixel_array
        self._sprites: dict[Mobject, VectorSprite | RasterSprite] = {}  # From back to front.

    def paint(self, mobjects: Sequence[Mobject]) -> list[Rect]:
        """Bring `camera.pixel_array` up to date, and return the rectangles in which it may have changed."""
        camera = self._camera
        frame = Rect(0, 0, camera.pixel_width, camera.pixel_height)
        # Other cameras project, shade or inset in their own ways, so they draw the whole frame themselves.
        if type(camera) not in (Camera, MovingCamera, StageCamera):
            camera.reset().capture_mobjects(mobjects)
            return [frame]

        view = self._current_view(frame)
        damage = []
        if view is not self._view:
            self._view, self._sprites, damage = view, {}, [frame]
            is_away = isinstance(camera, StageCamera) and camera.matrix != camera.home_matrix
            self._pinned_view = replace(view, matrix=camera.home_matrix) if is_away else view  # type: ignore[attr-defined]
        damage += self._update_sprites(camera.get_mobjects_to_display(mobjects), view)
        if not damage:
            return []
        regions = gather(damage, frame)
        rasters = [sprite.bounds for sprite in self._sprites.values() if isinstance(sprite, RasterSprite)]
        if any(bounds and bounds.overlaps(region) for bounds in rasters for region in regions):
            regions = [frame]
        for region in regions:
            self._redraw(region, view)
        return regions

    def _current_view(self, frame: Rect) -> Viewport:
        camera = self._camera
        matrix = camera.get_cairo_context(camera.pixel_array).get_matrix()
        same_canvas = camera.background is self._background and camera.pixel_array is self._pixels
        if self._view and same_canvas and matrix == self._view.matrix:
            return self._view
        self._background, self._pixels = camera.background, camera.pixel_array
        # A context of our own, so that the camera's is never left clipped.
        context = cairo.Context(camera.get_cairo_context(camera.pixel_array).get_target())
        context.set_matrix(matrix)
        return Viewport(camera, context, matrix, frame)

    def _update_sprites(self, mobjects: Sequence[Mobject], view: Viewport) -> list[Rect]:
        old = self._sprites
        new: dict[Mobject, VectorSprite | RasterSprite] = {}
        damage: list[Rect] = []
        for mobject in mobjects:
            kind = _kind_of(mobject)
            if kind is None:
                continue
            sprite, own_view = old.get(mobject), self._pinned_view if is_pinned(mobject) else view
            if sprite is None or type(sprite) is not kind or sprite.view is not own_view:
                sprite = kind(mobject, own_view)
            new[mobject] = sprite
            damage += sprite.update()
        self._sprites = new
        return damage + _rearranged(list(old.values()), list(new.values()))

    def _redraw(self, region: Rect, view: Viewport) -> None:
        assert self._background is not None
        self._pixels[region.slices] = self._background[region.slices]
        context = view.context
        context.reset_clip()
        context.new_path()
        context.identity_matrix()
        context.rectangle(region.left, region.top, region.width, region.height)
        context.clip()
        for sprite in self._sprites.values():
            if sprite.bounds and region.overlaps(sprite.bounds):
                context.set_matrix(sprite.view.matrix)
                sprite.draw(region)


def _kind_of(mobject: Mobject) -> Callable[[Any, Viewport], VectorSprite | RasterSprite] | None:
    """None for what has points but no picture, such as a ValueTracker."""
    if isinstance(mobject, VMobject):
        return RasterSprite if mobject.get_background_image() else VectorSprite
    return RasterSprite if isinstance(mobject, PMobject | AbstractImageMobject) else None


def _rearranged(old: list[VectorSprite | RasterSprite], new: list[VectorSprite | RasterSprite]) -> list[Rect]:
    """The places of sprites that left, or that moved in the stack. Those that left release their masks."""
    if old == new:
        return []
    staying = set(old) & set(new)
    gone = [sprite for sprite in old if sprite not in staying]
    for sprite in gone:
        sprite.release()
    before, after = ([sprite for sprite in stack if sprite in staying] for stack in (old, new))
    restacked = [sprite for sprite, other in zip(before, after, strict=True) if sprite is not other]
    return [sprite.bounds for sprite in (*gone, *restacked) if sprite.bounds]
