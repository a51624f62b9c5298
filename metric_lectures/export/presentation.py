"""A presentation's video: the chapters' own frames, without the waits for narration. Nothing is encoded."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from metric_lectures.export.pauses import pauses_in
from metric_lectures.model.quality import Quality
from metric_lectures.publish.presenter.page import Stop
from metric_lectures.rendering.h264 import EncodedFrame, VideoTrack, read_frames
from metric_lectures.rendering.plan import StretchKind
from metric_lectures.rendering.tasks import Rendered

_BETWEEN_MOTIONS = 0.4  # Seconds for which a picture stands within one press, at most.
_AT_A_STOP = 0.5  # Seconds for which a stop's picture is repeated, which is the time a browser has to pause.


def write_presentation(chapters: Iterable[Rendered], quality: Quality, video: Path) -> list[Stop]:
    """Write the video, which ends on the last of the stops. The first is the opening frame."""
    stops = [Stop(0, 0, 0, 0)]
    with VideoTrack(video, quality) as track:
        # Frames are held back until a stop, so that those after the last one are left out.
        waiting: list[EncodedFrame] = []
        for number, chapter in enumerate(chapters):
            pauses = {pause.frame: pause for pause in pauses_in(chapter.record, chapter.plan, quality.fps)}
            start = track.frames + len(waiting)
            for index, frame in _without_waits(chapter, set(pauses), track):
                waiting.append(frame)
                if pause := pauses.get(index):
                    for held in waiting:
                        track.add(held)
                    first, waiting = track.frames - 1, []
                    track.repeat(round(_AT_A_STOP * quality.fps))
                    details = pause.notes, pause.description, pause.is_question
                    stops.append(Stop(number, start, first, track.frames - 1, *details))
                    start = track.frames
    return stops


def _without_waits(
    chapter: Rendered, paused: set[int], track: VideoTrack
) -> Iterator[tuple[int, EncodedFrame]]:
    """The frames to keep, each with its number. Stills are cut short, and the timer after a question goes."""
    frames = read_frames(chapter.file)
    timers = (one for one in chapter.plan.stretches if one.kind is StretchKind.THINKING)
    # Frames can be left out only up to a key frame, since any other builds on the one before.
    timers = (one for one in timers if one.stop < len(frames) and frames[one.stop].is_key)
    timed = {index for timer in timers for index in range(timer.start, timer.stop)}
    repeats_left = 0
    for index, frame in enumerate(frames):
        if index in paused or index - 1 in timed:
            repeats_left = 0
        elif not track.is_repeat(frame):
            repeats_left = round(_BETWEEN_MOTIONS * track.quality.fps)
        elif repeats_left:
            repeats_left -= 1
        else:
            continue
        if index not in timed:
            yield index, frame
