"""Picture and sound into a chapter's MP4, and chapters into the lecture's. Nothing is encoded twice."""

import heapq
from collections.abc import Iterator, Sequence
from fractions import Fraction
from pathlib import Path

import av
from av.container import InputContainer, OutputContainer
from av.stream import Stream

from metric_lectures.model.timeline import ChapterRecord, Timeline
from metric_lectures.narration.speech_cache import RATE
from metric_lectures.rendering.sound import PACKET_SAMPLES, Sound, add_sound_stream, encoded


def mux_chapter(
    picture: Path, sounds: Sequence[Sound] | None, frames: range, fps: int, title: str, video: Path
) -> None:
    """`picture` holds those frames of a chapter. With `sounds` None, there is no sound track."""
    with _reading(picture) as source, _writing(video, title) as target:
        stream = target.add_stream_from_template(source.streams.video[0], opaque=True)
        tracks = [_moved(_packets(source), stream)]
        if sounds is not None:
            tracks.append(_after_priming(encoded(add_sound_stream(target), sounds, frames, fps)))
        for packet in heapq.merge(*tracks, key=_decoding_time):
            target.mux(packet)


def join(videos: Sequence[Path], timeline: Timeline, lecture: Path) -> None:
    """Copy the packets of each chapter's video into one MP4, with chapter marks."""
    with _writing(lecture, timeline.title) as target:
        with _reading(videos[0]) as first:
            streams = [target.add_stream_from_template(stream, opaque=True) for stream in first.streams]
        target.set_chapters(
            [
                {
                    "id": number,
                    "start": chapter.start_frame,
                    "end": chapter.start_frame + chapter.frames,
                    "time_base": Fraction(1, timeline.fps),
                    "metadata": {"title": chapter.title},
                }
                for number, chapter in enumerate(timeline.chapters, 1)
            ]
        )
        for video, chapter in zip(videos, timeline.chapters, strict=True):
            with _reading(video) as source:
                for packet in _placed(source, chapter, timeline):
                    packet.stream = streams[packet.stream_index]
                    target.mux(packet)


def _placed(source: InputContainer, chapter: ChapterRecord, timeline: Timeline) -> Iterator[av.Packet]:
    """A chapter's packets, retimed to its place in the lecture.

    AAC packets do not end where frames do, so a chapter's sound starts at the packet boundary nearest to its
    picture: at most 11 ms off, and never adding up. The packet that primes its decoder takes the place of
    the previous chapter's last one, which is silent because every beat ends in a rest. The first chapter's
    has no place to take, so the lecture's first 21 ms fade in.
    """
    tick = source.streams.video[0].time_base
    assert tick
    picture_shift = round(Fraction(chapter.start_frame, timeline.fps) / tick)
    end_frame = chapter.start_frame + chapter.frames
    sound_shift, next_shift = (_nearest_packet(f, timeline.fps) for f in (chapter.start_frame, end_frame))
    is_last = end_frame == timeline.frames
    for packet in _packets(source):
        assert packet.pts is not None and packet.dts is not None
        is_picture = packet.stream.type == "video"
        shift = picture_shift if is_picture else sound_shift - PACKET_SAMPLES
        packet.pts, packet.dts = packet.pts + shift, packet.dts + shift
        if packet.pts < 0:
            continue
        if is_picture or is_last:
            yield packet
        elif packet.pts < next_shift - PACKET_SAMPLES:
            packet.duration = PACKET_SAMPLES
            yield packet


def _after_priming(packets: Iterator[av.Packet]) -> Iterator[av.Packet]:
    """Delay the sound by one packet, or 21 ms, because only an edit list could hide AAC's priming packet."""
    for packet in packets:
        assert packet.pts is not None
        packet.pts = packet.dts = packet.pts + PACKET_SAMPLES
        yield packet


def _nearest_packet(frame: int, fps: int) -> int:
    return round(Fraction(frame * RATE, fps * PACKET_SAMPLES)) * PACKET_SAMPLES


def _packets(source: InputContainer) -> Iterator[av.Packet]:
    return (packet for packet in source.demux() if packet.size)


def _moved(packets: Iterator[av.Packet], stream: Stream) -> Iterator[av.Packet]:
    for packet in packets:
        packet.stream = stream
        yield packet


def _decoding_time(packet: av.Packet) -> float:
    return (packet.dts or 0) * float(packet.time_base or 0)


# Absolute paths, because FFmpeg would take the start of `week:2/lecture.mp4` for a protocol.
def _reading(path: Path) -> InputContainer:
    return av.open(str(path.absolute()))


def _writing(path: Path, title: str) -> OutputContainer:
    options = {"movflags": "+faststart", "use_editlist": "0"}  # Both as YouTube advises.
    container = av.open(str(path.absolute()), "w", "mp4", container_options=options)
    container.metadata["title"] = title
    return container
