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
_LEAD_IN, _TAIL = 3, 6  # Hops kept around the speech, for soft consonants.
_QUIETEST_SPEECH_DB = -60
_LEAST_RANGE_DB = 10  # Hiss and hum vary by less than this; speech varies by far more.


class UnusableSoundError(Exception):
    """The message completes a sentence that starts with the sound's name."""


def decode(path: Path, longest_seconds: float) -> Samples:
    chunks, count = [], 0
    resampler = av.AudioResampler("flt", "mono", RATE)
    try:
        with path.open("rb") as file, av.open(file, "r", metadata_errors="ignore") as container:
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
    """Also removes any DC offset, which would click at every cut."""
    sections = signal.butter(4, 65, "highpass", fs=RATE, output="sos")
    return signal.sosfilt(sections, samples - samples.mean()).astype(np.float32)


def speech_runs(samples: Samples) -> list[tuple[int, int]]:
    """The stretches that stand out from the room's noise, as (start, end) in hops."""
    hops = samples[: len(samples) // HOP * HOP].reshape(-1, HOP)
    if not len(hops):
        raise UnusableSoundError("is silent")
    power = np.einsum("ij,ij->i", hops, hops) / HOP
    levels = 10 * np.log10(np.convolve(power, np.ones(3) / 3)[1:-1] + 1e-12)
    # An editor's digital silence says nothing about the room.
    live = levels[levels > -100]
    if not len(live):
        raise UnusableSoundError("is silent")
    floor, loud = np.percentile(live, [5, 97])
    if loud < _QUIETEST_SPEECH_DB or loud - floor < _LEAST_RANGE_DB:
        raise UnusableSoundError("is silent, or holds only steady noise")
    threshold = min(max(floor + 6, loud - 36), max(loud - 18, floor + 4))
    edges = np.flatnonzero(np.diff(levels > threshold, prepend=False, append=False)).reshape(-1, 2)
    return _without_stray_noises([(int(a), int(b)) for a, b in edges], levels, loud)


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


def excerpt(samples: Samples, start_hop: int, end_hop: int) -> Samples:
    return samples[max(0, start_hop - _LEAD_IN) * HOP : (end_hop + _TAIL) * HOP]


def trimmed(samples: Samples) -> Samples:
    runs = speech_runs(samples)
    return excerpt(samples, runs[0][0], runs[-1][1])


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
    """Ducks smoothly around each peak, including those that fall between samples."""
    if np.abs(samples).max() < _CEILING / 2:
        return samples
    peaks = np.abs(signal.resample_poly(samples, 4, 1)).reshape(-1, 4).max(axis=1)
    gain = ndimage.minimum_filter1d(_CEILING / np.maximum(peaks, _CEILING), 2 * _LIMITER_SAMPLES + 1)
    for _ in range(2):
        gain = ndimage.uniform_filter1d(gain, _LIMITER_SAMPLES)
    return (samples * gain).astype(np.float32)
