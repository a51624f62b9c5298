"""What a Short must do with its time: begin at once, and end within the limit."""

from collections.abc import Iterator

from metric_lectures.checks.faults import Fault, Rule
from metric_lectures.model.catalogue import Catalogue
from metric_lectures.model.lecture import SHORT_SECONDS
from metric_lectures.model.text.language import base_language
from metric_lectures.model.text.spoken import spoken
from metric_lectures.model.timeline import ChapterRecord

_HOOK_SECONDS = 2
# The default English voice: characters a second, and how much longer it pauses than a caption does.
_SPEAKING_PACE, _LONGER_PAUSE = 14.7, 0.25


def short_faults(record: ChapterRecord, catalogue: Catalogue, fps: int, opens_empty: bool) -> Iterator[Fault]:
    """The faults of a Short, whose `record` is timed at the reading pace."""
    if opens_empty:
        yield Fault(Rule.HOOK, record.id, "the first frame has no picture; begin with self.open_on(…)", 0)
    if record.beats and (start := record.beats[0].start_frame / fps) >= _HOOK_SECONDS:
        detail = f"nothing is said for {start:.1f} s, and a Short has {_HOOK_SECONDS} s for its hook"
        yield Fault(Rule.HOOK, record.id, detail, 0)
    lengths = {"at reading pace": record.frames / fps}
    if base_language(catalogue.lang) == "en":
        lengths["when spoken"] = spoken_seconds(record, catalogue, fps)
    pace, seconds = max(lengths.items(), key=lambda length: length[1])
    if seconds >= SHORT_SECONDS:
        detail = f"it lasts about {seconds:.0f} s {pace}, and a Short must be under {SHORT_SECONDS} s"
        yield Fault(Rule.LONG, record.id, detail)


def spoken_seconds(record: ChapterRecord, catalogue: Catalogue, fps: int) -> float:
    """An estimate, since a check speaks nothing. Decimals take far longer to say than to read."""
    sentences = [sentence for beat in record.beats for sentence in beat.sentences]
    said = sum(len(spoken(sentence.text, catalogue.lang, catalogue.pronunciations)) for sentence in sentences)
    silence = record.frames - sum(sentence.frames for sentence in sentences)
    return said / _SPEAKING_PACE + len(sentences) * _LONGER_PAUSE + silence / fps
