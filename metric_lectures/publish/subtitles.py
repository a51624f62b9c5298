"""SRT and WebVTT from a timeline."""

import html
import re

from metric_lectures.model.timeline import Timeline
from metric_lectures.narration.subtitles.cues import Cue, cues_of

# SRT has no escapes. An invisible word joiner keeps players from reading `<b>`, `{\an8}` or `-->` as markup,
# and `\N`, `\n` or `\h` as a line break or a space.
_SRT_MARKUP = re.compile(r"<(?=\s*/?[A-Za-z][^<>]*>)|\{(?=\\|[A-Za-z]:)|--(?=>)|\\(?=[Nnh])")


def srt(timeline: Timeline) -> str:
    return "".join(
        f"{number}\n{_times(cue, timeline.fps, ',')}\n{_srt_text(cue)}\n\n"
        for number, cue in enumerate(_cues(timeline), 1)
    )


def vtt(timeline: Timeline) -> str:
    return "WEBVTT\n\n" + "".join(
        f"{_times(cue, timeline.fps, '.')}\n{_vtt_text(cue)}\n\n" for cue in _cues(timeline)
    )


def _cues(timeline: Timeline) -> list[Cue]:
    beats = (beat for chapter in timeline.chapters for beat in chapter.beats)
    return [cue for beat in beats for cue in cues_of(beat.sentences, timeline.lang, timeline.fps)]


def _srt_text(cue: Cue) -> str:
    return _SRT_MARKUP.sub("\\g<0>\N{WORD JOINER}", "\n".join(cue.lines))


def _vtt_text(cue: Cue) -> str:
    return html.escape("\n".join(cue.lines), quote=False)


def _times(cue: Cue, fps: int, decimal_mark: str) -> str:
    return " --> ".join(_stamp(frame, fps, decimal_mark) for frame in (cue.start_frame, cue.end_frame))


def _stamp(frame: int, fps: int, decimal_mark: str) -> str:
    seconds, milliseconds = divmod(frame * 1000 // fps, 1000)
    return f"{seconds // 3600:02}:{seconds // 60 % 60:02}:{seconds % 60:02}{decimal_mark}{milliseconds:03}"
