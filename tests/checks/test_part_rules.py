import pytest

SCENE = """
plot = type("Own", (Plot,), {})(self.region, Span("x"), Span("y"))
self.add(plot)
with self.beat("a") as beat:
    beat.play(plot.%s)
    beat.play(plot.note("late", "a", 0.5, 0.5))
"""
BEAT = f'say.a = "{"word " * 12}"'


@pytest.mark.parametrize("animation", ["reveal", "conceal", "mute", "trace"])
def test_a_misspelt_key_is_a_fault(plant, faults_of, animation):
    [fault] = faults_of(plant(SCENE % f'{animation}("x.nmae")', en=BEAT))
    assert (fault.rule, fault.place) == ("unknown-part", "one/a") and "is 'x.name' meant?" in fault.detail


def test_a_part_may_be_drawn_later_or_only_for_other_data(plant, faults_of):
    assert faults_of(plant(SCENE % 'reveal("late", "x", "", "x.ticks.40", "cases")', en=BEAT)) == []


@pytest.mark.parametrize("call", ["hide", "unhide"])
def test_so_is_a_misspelt_key_that_is_only_hidden_or_shown(plant, faults_of, call):
    [fault] = faults_of(plant(SCENE % f'{call}("gird").enter()', en=BEAT))
    assert fault.rule == "unknown-part" and "is 'grid' meant?" in fault.detail
