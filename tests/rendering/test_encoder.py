from contextlib import contextmanager
from itertools import accumulate

import av
import numpy as np
import pytest

from metric_lectures.model.palette import PALETTES
from metric_lectures.model.quality import QUALITIES, Quality
from metric_lectures.rendering.damage import Rect
from metric_lectures.rendering.encoder import Encoder
from metric_lectures.rendering.h264 import VideoTrack, read_frames
from metric_lectures.rendering.plan import Segment, Stretch, StretchKind
from metric_lectures.rendering.yuv import YuvFrame

SMALL = Quality("small", 214, 120, 10)
WHOLE = Rect(0, 0, SMALL.width, SMALL.height)


def noise(seed):
    return np.random.default_rng(seed).integers(0, 256, (SMALL.height, SMALL.width, 4), dtype=np.uint8)


def bt709(rgb):
    red, green, blue = np.moveaxis(np.asarray(rgb, float) / 255, -1, 0)
    luma = 0.2126 * red + 0.7152 * green + 0.0722 * blue
    return 16 + 219 * luma, 128 + 224 * (blue - luma) / 1.8556, 128 + 224 * (red - luma) / 1.5748


def planes(frame):
    data = frame.to_ndarray()
    return data[: frame.height], *data[frame.height :].reshape(2, frame.height // 2, -1)


def segment(lengths, kind=StretchKind.STILL):
    starts = accumulate(lengths, initial=0)
    return Segment(
        tuple(Stretch(kind, start, frames, "", "") for start, frames in zip(starts, lengths, strict=False))
    )


@contextmanager
def encoding(video, quality, lengths, kind=StretchKind.STILL):
    with VideoTrack(video, quality) as track, Encoder(track, segment(lengths, kind)) as encoder:
        yield encoder


def write_steps(video, lengths):
    """Each step changes a patch of a noisy picture and holds it. Returns the luma meant for each frame."""
    pixels, meant = noise(0), []
    with encoding(video, SMALL, lengths) as encoder:
        for step, length in enumerate(lengths):
            patch = Rect(step * 7 % 150, 31, step * 7 % 150 + 45, 77)
            pixels[patch.slices] = noise(step + 1)[patch.slices]
            encoder.write(pixels, [patch], length)
            meant += [bt709(pixels[..., :3])[0]] * length
    return meant


def test_patches_convert_exactly_as_the_whole_picture_does():
    pixels, patched = noise(0), YuvFrame(SMALL.width, SMALL.height)
    patched.update(pixels, [WHOLE])
    for seed, rect in enumerate([Rect(3, 5, 40, 66), Rect(199, 101, 214, 120), Rect(77, 9, 78, 10)], 1):
        pixels[rect.slices] = noise(seed)[rect.slices]
        assert patched.update(pixels, [rect])
    assert not patched.update(pixels, [WHOLE])
    whole = YuvFrame(SMALL.width, SMALL.height)
    whole.update(pixels, [WHOLE])
    assert np.array_equal(patched.frame().to_ndarray(), whole.frame().to_ndarray())


@pytest.mark.parametrize(("width", "height"), [(214, 120), (120, 214), (36, 2), (64, 64)])
def test_any_even_size_converts_to_bt709(width, height):
    blocks = np.random.default_rng(0).integers(0, 256, (height // 2, width // 2, 4), dtype=np.uint8)
    picture = YuvFrame(width, height)
    picture.update(blocks.repeat(2, axis=0).repeat(2, axis=1), [])
    luma, blue, red = np.split(picture.frame().to_ndarray().ravel(), np.array([4, 5]) * width * height // 4)
    found = luma.reshape(height, width)[1::2, 1::2], blue, red
    for plane, expected in zip(found, bt709(blocks[..., :3]), strict=True):
        assert np.abs(plane.ravel() - expected.ravel()).max() < 1.5


def test_motion_decodes_rightly_after_holds_of_any_length(tmp_path, decode):
    lengths = [1, 1, 2, 15, 1, 16, 17, 1, 1, 23, 31, 46, 1, 3]
    meant = write_steps(tmp_path / "a.mp4", lengths)
    frames = decode(tmp_path / "a.mp4")
    assert len(frames) == sum(lengths)
    for frame, luma in zip(frames, meant, strict=True):
        assert np.abs(planes(frame)[0] - luma).max() < 25


def test_a_hold_is_perfectly_still_and_nearly_free(tmp_path, decode):
    write_steps(tmp_path / "a.mp4", [1, 1, 100])
    held = [frame.to_ndarray() for frame in decode(tmp_path / "a.mp4")[2:]]
    assert all(np.array_equal(frame, held[0]) for frame in held)
    with av.open(str(tmp_path / "a.mp4")) as container:
        assert max([packet.size for packet in container.demux()][3:]) < 40


def test_timestamps_are_regular_and_every_key_frame_can_be_sought(tmp_path, decode):
    with VideoTrack(tmp_path / "a.mp4", SMALL) as track:
        for kind, lengths in (
            (StretchKind.STILL, [20, 20]),
            (StretchKind.MOTION, [102]),
            (StretchKind.STILL, [398, 2]),
        ):
            with Encoder(track, segment(lengths, kind)) as encoder:
                for frame in range(sum(lengths)):
                    encoder.write(noise(frame if kind is StretchKind.MOTION else 0), [WHOLE], 1)
    frames = decode(tmp_path / "a.mp4")
    with av.open(str(tmp_path / "a.mp4")) as container:
        stream = container.streams.video[0]
        packets = [packet for packet in container.demux() if packet.size]
        assert [packet.pts * packet.time_base * SMALL.fps for packet in packets] == list(range(542))
        assert all(packet.pts == packet.dts for packet in packets)
        assert stream.duration * stream.time_base * SMALL.fps == 542
        keys = [index for index, packet in enumerate(packets) if packet.is_keyframe]
        assert keys == [0, 40, 140, 142]
        for key in keys:
            container.seek(packets[key + 1].pts, stream=stream)
            assert np.array_equal(next(container.decode(stream)).to_ndarray(), frames[key].to_ndarray())


@pytest.mark.parametrize("theme", PALETTES)
def test_the_palette_survives_as_bt709(tmp_path, decode, theme):
    colors = [tuple(bytes.fromhex(code[1:])) for code in PALETTES[theme].values()]
    pixels = np.full((SMALL.height, SMALL.width, 4), 255, np.uint8)
    with encoding(tmp_path / "a.mp4", SMALL, [1] * len(colors)) as encoder:
        for color in colors:
            pixels[..., :3] = color
            encoder.write(pixels, [WHOLE], 1)
    for frame, color in zip(decode(tmp_path / "a.mp4"), colors, strict=True):
        for plane, expected in zip(planes(frame), bt709(color), strict=True):
            assert np.abs(plane - expected).max() < 2


@pytest.mark.parametrize("quality", QUALITIES.values(), ids=QUALITIES)
def test_every_quality_is_tagged_high_profile_with_parameters_shared_by_all_chapters(
    tmp_path, decode, quality
):
    headers = set()
    for shade in (30, 200):
        video = tmp_path / f"{shade}.mp4"
        pixels = np.full((quality.height, quality.width, 4), shade, np.uint8)
        with encoding(video, quality, [2, 2]) as encoder:
            encoder.write(pixels, [], 2)
            pixels[-40:, -40:] = 255
            encoder.write(pixels, [Rect(0, 0, quality.width, quality.height)], 2)
        assert [planes(frame)[0][-1, -1] > 230 for frame in decode(video)] == [False, False, True, True]
        with av.open(str(video)) as container:
            stream = container.streams.video[0]
            codec = stream.codec_context
            assert (codec.profile, codec.pix_fmt, stream.average_rate) == ("High", "yuv420p", quality.fps)
            assert (codec.width, codec.height) == (quality.width, quality.height)
            assert (codec.colorspace, codec.color_primaries, codec.color_trc, codec.color_range) == (
                1,
                1,
                1,
                1,
            )
            headers.add(codec.extradata)
    assert len(headers) == 1


@pytest.mark.parametrize("kind", [StretchKind.STILL, StretchKind.MOTION])
def test_what_follows_a_fade_begins_finely_and_wipes_out_its_traces(tmp_path, decode, kind):
    fade = Stretch(StretchKind.MOTION, 0, 21, "", "")
    both = Segment((fade, Stretch(kind, 21, 5, "", "")))
    with VideoTrack(tmp_path / "a.mp4", SMALL) as track, Encoder(track, both) as encoder:
        for share in np.linspace(0, 1, 21):
            encoder.write((noise(0) * (1 - share) + noise(1) * share).astype(np.uint8), [WHOLE], 1)
        encoder.write(noise(1), [WHOLE], 5)
    meant = bt709(noise(1)[..., :3])[0]
    moving, still = (np.abs(planes(frame)[0] - meant).mean() for frame in decode(tmp_path / "a.mp4")[20:22])
    assert still < 2.5 < moving / 2


@pytest.mark.parametrize("pictures", [1, 2])
def test_a_failure_to_write_is_raised_also_for_the_last_picture(tmp_path, monkeypatch, pictures):
    def refuse(track, frame):
        raise OSError("The disk is full.")

    monkeypatch.setattr(VideoTrack, "add", refuse)
    with pytest.raises(OSError, match="disk"), encoding(tmp_path / "a.mp4", SMALL, [1] * pictures) as encoder:
        for seed in range(pictures):
            encoder.write(noise(seed), [WHOLE], 1)


def test_copied_frames_with_other_stills_decode_to_the_same_pictures(tmp_path, decode):
    write_steps(tmp_path / "a.mp4", [3, 17, 1, 40])
    with VideoTrack(tmp_path / "b.mp4", SMALL) as track:
        for frame in read_frames(tmp_path / "a.mp4"):
            if not track.is_repeat(frame):
                track.add(frame)
                track.repeat(6)
    before, after = decode(tmp_path / "a.mp4"), decode(tmp_path / "b.mp4")
    for frame, source in zip(after, np.repeat([0, 3, 20, 21], 7), strict=True):
        assert np.array_equal(frame.to_ndarray(), before[source].to_ndarray())


def test_even_noise_stays_within_the_level_that_the_stream_declares(tmp_path, check_level):
    quality, frames = QUALITIES["720p"], 45
    pictures = np.random.default_rng(0).integers(0, 2, (3, quality.height, quality.width, 1), np.uint8) * 255
    with encoding(tmp_path / "a.mp4", quality, [frames], StretchKind.MOTION) as encoder:
        for frame in range(frames):
            encoder.write(
                pictures[frame % 3].repeat(4, axis=2), [Rect(0, 0, quality.width, quality.height)], 1
            )
    check_level(tmp_path / "a.mp4")


def test_pictures_are_encoded_alike_however_long_they_stand_even_at_the_peak_rate(tmp_path, monkeypatch):
    monkeypatch.setattr("metric_lectures.rendering.encoder._PEAK_RATE", 100_000)
    pictures = []
    for length in (1, 50):
        write_steps(tmp_path / "a.mp4", [length] * 4)
        pictures.append([len(frame.data) for frame in read_frames(tmp_path / "a.mp4")[::length]])
    assert pictures[0] == pictures[1]
