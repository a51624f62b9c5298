"""Run a chapter without drawing it, for its timing and its key frames."""

from collections.abc import Sequence
from pathlib import Path

from manim import Camera, Mobject, Scene
from PIL import Image

from metric_lectures.model.quality import Quality
from metric_lectures.rendering.loading import loaded_chapter
from metric_lectures.rendering.renderer import FrameRenderer
from metric_lectures.stage.context import ChapterContext
from metric_lectures.stage.timing.chapter import Chapter


def dry_run(file: Path, context: ChapterContext, quality: Quality) -> Chapter:
    """Run the chapter and return the finished scene, whose timing is exactly that of a real render."""
    with loaded_chapter(file, quality) as chapter:
        scene = chapter(renderer=FrameRenderer(), context=context)
        scene.render()
    return scene


def snapshot(scene: Scene, *, without: Sequence[Mobject] = ()) -> Image.Image:
    """The scene as it stands, in RGB. Safe to call while a video is being drawn."""
    camera = scene.camera
    assert isinstance(camera, Camera)
    video_frame = camera.pixel_array.copy()
    try:
        camera.reset()
        camera.capture_mobjects(
            [*scene.mobjects, *scene.foreground_mobjects], excluded_mobjects=list(without)
        )
        return Image.fromarray(camera.pixel_array).convert("RGB")
    finally:
        camera.set_pixel_array(video_frame)
