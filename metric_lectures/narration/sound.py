"""Speech as mono samples at 48 kHz: decoding, trimming and levelling."""

from pathlib import Path

import av
import numpy as np
import pyloudnorm
from numpy.typing import NDArray
from scipy import ndimage, signal

from metric_lectures.narration.speech_cache import RATE

Samples = NDArray[np.float32]

HOP = RATE // 100  # Levels are measured every 10 ms.

# The same signal in two channels measures 3 LU more, and pauses take a little away: -16 LUFS in all.
_MONO_LUFS = -18.8
_CEILING = 10 ** (-2.2 / 20)  # Leaves room for the AAC encoder's overshoot.
_LIMITER_SAMPLES = RATE // 100
_FADE_SAMPLES = RATE // 100
# A playlist under a sound's name would otherwise have FFmpeg open whatever it lists.
_FORMATS = {"format_whitelist": "wav,w64,mp3,mov,aac,flac,ogg,aiff"}
_QUIETEST_SPEECH_DB = -60
_LOUDEST_ROOM_DB = -35
_LEAST_RANGE_DB = 10  # Hiss and hum vary by less than this; speech varies by far more.


class UnusableSoundError(Exception):
    """The message completes a sentence that starts with the sound's name."""


def decode(path: Path, longest_seconds: float) -> Samples:
    chunks, count = [], 0.0
    resampler = av.AudioResampler("flt", "mono", RATE)
    try:
        with (
            path.open("rb") as file,
            av.open(file, "r", options=_FORMATS, metadata_errors="ignore") as container,
        ):
            for frame in container.decode(audio=0):
                chunks += [out.to_ndarray()[0] for out in resampler.resample(frame)]
                count += frame.samples / frame.sample_rate
                if count > longest_seconds:
                    raise UnusableSoundError(f"is longer than {longest_seconds / 60:.0f} minutes")
        chunks += [out.to_ndarray()[0] for out in resampler.resample(None)]
    except (av.FFmpegError, OSError, IndexError, ValueError) as error:
        raise UnusableSoundError("cannot be read as sound") from error
    if not chunks:
        raise UnusableSoundError("is silent")
    return np.nan_to_num(np.concatenate(chunks).astype(np.float32), copy=False, posinf=0, neginf=0)


def resampled(samples: Samples, rate: int) -> Samples:
    return signal.resample_poly(samples, RATE, rate).astype(np.float32)


def without_rumble(samples: Samples) -> Samples:
    """Filter out what is below 65 Hz, and any DC offset, which would click at every cut."""
    sections = signal.butter(4, 65, "highpass", fs=RATE, output="sos")
    return signal.sosfilt(sections.astype(np.float32), samples - samples.mean())


def speech_runs(samples: Samples) -> list[tuple[int, int]]:
    """The stretches that stand out from the room's noise, as (start, end) in hops."""
    levels, floor, loud = _levels(samples)
    threshold = min(max(floor + 5, loud - 38), max(loud - 18, floor + 4))
    edges = np.flatnonzero(np.diff(levels > threshold, prepend=False, append=False)).reshape(-1, 2)
    return _without_stray_noises([(int(a), int(b)) for a, b in edges], levels, loud)


def _levels(samples: Samples) -> tuple[NDArray[np.floating], float, float]:
    """The level of every hop, that of the room's noise and that of loud speech, in dB."""
    hops = samples[: len(samples) // HOP * HOP].reshape(-1, HOP)
    power = np.pad(np.einsum("ij,ij->i", hops, hops) / HOP, 1)
    levels = 10 * np.log10((power[:-2] + power[1:-1] + power[2:]) / 3 + 1e-12)
    live = levels[levels > -100]  # An editor's digital silence says nothing about the room.
    if not len(live):
        raise UnusableSoundError("is silent")
    floor, loud = np.percentile(live, [5, 97])
    is_steady = loud - floor < _LEAST_RANGE_DB
    if loud < (_LOUDEST_ROOM_DB if is_steady else _QUIETEST_SPEECH_DB):
        raise UnusableSoundError("is silent")
    return levels, loud - 60 if is_steady else floor, loud


def _without_stray_noises(
    runs: list[tuple[int, int]], levels: NDArray[np.floating], loud: float
) -> list[tuple[int, int]]:
    """Joins runs across the gaps inside words, then drops clicks and breaths that stand alone."""
    joined = runs[:1]
    for start, end in runs[1:]:
        if start - joined[-1][1] < 10:
            joined[-1] = (joined[-1][0], end)
        else:
            joined.append((start, end))
    kept = [(a, b) for a, b in joined if np.count_nonzero(levels[a:b] > loud - 20) >= 6]
    if not kept:
        raise UnusableSoundError("is silent")
    # A released "t" or a final "s" is faint too, but follows its word closely.
    return [(a, b) for a, b in joined if any(a - end < 15 and start - b < 15 for start, end in kept)]


def audible(samples: Samples) -> slice:
    """The part of a synthetic sentence that is left when the silence at both ends is trimmed."""
    levels, _, loud = _levels(samples)
    heard = np.flatnonzero(levels > loud - 38)
    return slice(max(0, int(heard[0]) - 2) * HOP, min(len(samples), (int(heard[-1]) + 4) * HOP))


def mastered(samples: Samples) -> bytes:
    """One sentence at the lecture's loudness, limited and faded, as 16-bit PCM."""
    for _ in range(2):  # Limiting takes away a little loudness, which the second pass restores.
        samples = _limited(samples * np.float32(10 ** ((_MONO_LUFS - _loudness(samples)) / 20)))
    fade = np.sin(np.linspace(0, np.pi / 2, min(_FADE_SAMPLES, len(samples) // 2))) ** 2
    samples[: len(fade)] *= fade
    samples[-len(fade) :] *= fade[::-1]
    return np.round(samples * 32767).astype("<i2").tobytes()


def _loudness(samples: Samples) -> float:
    # The meter needs 0.4 s, which one short word may not fill.
    repeated = np.resize(samples, max(len(samples), RATE))
    return max(float(pyloudnorm.Meter(RATE).integrated_loudness(repeated)), -70.0)


def _limited(samples: Samples) -> Samples:
    """Lower the gain smoothly around each peak, including those that fall between samples."""
    if np.abs(samples).max() < _CEILING / 2:
        return samples
    peaks = np.abs(signal.resample_poly(samples, 4, 1)).reshape(-1, 4).max(axis=1)
    gain = ndimage.minimum_filter1d(_CEILING / np.maximum(peaks, _CEILING), 2 * _LIMITER_SAMPLES + 1)
    for _ in range(2):
        gain = ndimage.uniform_filter1d(gain, _LIMITER_SAMPLES)
    return (samples * gain).astype(np.float32)
