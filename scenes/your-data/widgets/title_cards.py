"""How the lecture opens and closes, whichever chapters the data put first and last."""

from metric_lectures.stage import Chapter, Region, Style, Text, TitleCard, own_data, words


def set_the_scene(chapter: Chapter) -> None:
    """Say the teacher's context first, show each line about when it is said, and keep a slide."""
    if not (context := own_data().context):
        return
    style, region = Style.BODY, chapter.region
    lines = style.wrapped(context, 0.8 * region.width)
    block = region.part(height=min(1, len(lines) * style.line / region.height))
    with chapter.beat("context__given", context=context) as beat:
        beat.play(chapter.headline("context__given"), run_time=0.3)
        start, frames = chapter.frame, beat.speech_end_frame - chapter.frame
        for place, row in enumerate(block.rows(*[1] * len(lines), gap=0)):
            said = len("".join(lines[:place])) / len(context)
            chapter.hold(start + round(said * frames) - chapter.frame)
            beat.play(Text(lines[place], row, style).enter(0.4))
    chapter.keyframe("context__given", context=context)
    chapter.linger()
    chapter.heading = None
    chapter.play(chapter.leave(), run_time=0.4)


def credit_in(region: Region) -> list[Text]:
    """A text with the source that the teacher gave, or an empty list."""
    source = own_data().credit
    return [Text(words("credit__given", credit=source), region, Style.TICK)] if source else []


def sign_off(chapter: Chapter, moral: str) -> None:
    chapter.heading = None
    chapter.play(chapter.leave(), run_time=0.4)
    chapter.play(TitleCard(moral).enter())
    chapter.wait(1)
    chapter.close()
