"""What the English beats of `metrics` claim, recounted from the cases and read from the stage."""

import re
from dataclasses import dataclass
from types import SimpleNamespace

import numpy as np
import pytest
from sklearn.metrics import average_precision_score, roc_auc_score

from metric_lectures.stage import Lanes, Matrix

from .read_back import numbers_in

NUMBER = r"(−?\d(?:[\d,]*\d)?(?:\.\d+)?)"


def number(text):
    return float(text.replace(",", "").replace("−", "-"))


def near(value):
    return pytest.approx(value, abs=0.00501)


@dataclass
class Moment:
    """The end of a beat."""

    text: str
    widgets: list
    truths: np.ndarray
    scores: np.ndarray

    @property
    def lanes(self):
        return [widget for widget in self.widgets if isinstance(widget, Lanes)]

    def says(self, pattern):
        """The numbers at each # of the pattern, where ~ is any few words. None if that is not said."""
        found = re.search(pattern.replace("#", NUMBER).replace("~", r"[^.]*?"), self.text)
        return found and [number(text) for text in found.groups()]

    def one(self, pattern):
        (value,) = self.says(pattern)
        return value

    def listed(self, pattern):
        """The numbers in the stretch of words at the pattern's *."""
        return sorted(map(number, re.findall(NUMBER, re.search(pattern.replace("*", "(.+?)"), self.text)[1])))

    def at(self, threshold):
        flagged, truths = self.scores >= threshold, self.truths
        rows = {
            "tp": flagged & truths,
            "fn": ~flagged & truths,
            "fp": flagged & ~truths,
            "tn": ~flagged & ~truths,
        }
        own = SimpleNamespace(**{cell: int(each.sum()) for cell, each in rows.items()})
        own.scores = {cell: sorted(self.scores[each]) for cell, each in rows.items()}
        own.accuracy, own.recall = (own.tp + own.tn) / len(truths), own.tp / truths.sum()
        own.precision = own.tp / flagged.sum() if flagged.any() else None
        return own

    @property
    def every(self):
        return [self.at(threshold) for threshold in [*np.unique(self.scores), np.inf]]

    @property
    def now(self):
        """The counts at the threshold that the lanes show."""
        return self.at(self.lanes[0].value)

    @property
    def pill(self):
        return numbers_in(self.lanes[0]["handle.pill.text"])[0]

    def holds(self, score):
        """How many positives and negatives have this score."""
        return tuple(int(np.sum((self.scores == score) & (self.truths == own))) for own in (True, False))


def truth(m):
    assert m.listed(r"upper lane, at *\. ") == sorted(m.scores[m.truths])
    assert m.listed(r"lower lane, at *\. ") == sorted(m.scores[~m.truths])


def tries(m):
    high, missed, low, alarms, least = m.says(r"At #~misses # .*Lower it to # ~flags # .*at least #")
    assert low < high and m.at(high).fn == missed > 0 and (m.at(low).fn, m.at(low).fp) == (0, alarms)
    assert least == min(each.fn + each.fp for each in m.every)


def cell(name, pattern):
    def claim(m):
        assert m.listed(pattern) == m.now.scores[name] != []
        assert numbers_in(m.lanes[0][f"{name}.count"]) == [getattr(m.now, name)]

    return claim


def ours(m):
    """The matrix is alone on the stage, so it stands in the middle."""
    (matrix,) = (widget for widget in m.widgets if isinstance(widget, Matrix))
    assert matrix.region.x == pytest.approx(960)


def precision_cheat(m):
    assert m.now.precision == 1 and m.now.scores["tp"][0] == m.scores.max()
    assert m.one("the # positive") == m.now.fn > 0 and m.now.tp == (m.says("surest #") or [1])[0]


def recall_question(m):
    assert m.says("(?:to|at) #~found # and missed #") == [m.pill, m.now.tp, m.now.fn]


def recall(m):
    assert m.says("All #~the #.*makes #") == [m.truths.sum(), m.now.tp, near(m.now.recall)]


def passes(*kinds):
    def claim(m):
        score = m.one("At #")
        assert m.holds(score) in kinds or (not kinds and sum(m.holds(score)) > 1)
        assert score == m.scores[m.scores < m.lanes[0].value].max()

    return claim


def climb(m):
    last = m.one("Past #")
    assert last == m.scores[~m.truths].max() and m.now.tp + m.now.fp == 0
    assert ("only lose positives" in m.text) == (m.scores[m.truths].max() > last)


def down(m):
    assert m.one("ends at #") == near(m.now.precision) and m.now.fn + m.now.tn == 0


def same(m):
    low, accuracy, high, again = m.says(r"At #~is #\. Move to #, and it is #")
    assert low < high == m.pill and accuracy == again == near(m.at(low).accuracy) == near(m.now.accuracy)


def compare(m):
    low, high = (m.at(value) for value in sorted(lanes.value for lanes in m.lanes))
    assert m.says("has #~and #.*has #~and #") == [low.fn, low.fp, high.fn, high.fp] and low.fn != high.fn


def best(m):
    assert m.says("At #~at #") == [m.pill, near(m.now.accuracy)]
    assert m.now.accuracy == max(each.accuracy for each in m.every)
    mistakes = "fp" if "misses nothing" in m.text else "fn"
    assert m.listed(r"still \w+ the \w+ at *\.$") == m.now.scores[mistakes] != []
    assert m.now.fn == 0 if mistakes == "fp" else m.one("leaves #") == m.now.fp


def means(m):
    point = m.at(m.one("threshold of #"))
    found, flagged, again, positives, mean = m.says(
        r"Precision is # over #.*Recall is ~# over #.*flattering #"
    )
    assert (found, flagged, again, positives) == (point.tp, point.tp + point.fp, point.tp, m.truths.sum())
    assert mean == near((point.precision + point.recall) / 2) and point.precision != point.recall
    assert ("perfect" in m.text) == (point.fp == 0) and ("is only" in m.text) == (flagged < positives)


def f1_honest(m):
    now = m.now
    assert m.says("#~F1~ #") == [m.pill, near(2 * now.tp / (2 * now.tp + now.fp + now.fn))]


def specificity(m):
    assert m.says("the # negatives, we left #") == [m.now.tn + m.now.fp, m.now.tn]


def prices(m):
    alarm, miss, threshold, fp, fn, total = m.says(r"costs #~costs #\. At #~for #~and #.*total of #")
    assert (threshold, fp, fn) == (m.pill, m.now.fp, m.now.fn) and total == alarm * fp + miss * fn


def cheapest(m):
    (bill,) = (widget for widget in m.widgets if type(widget).__name__ == "Bill")
    miss, alarm = (numbers_in(bill[f"{name}.price"])[0] for name in ("miss", "false_alarm"))
    totals = [miss * each.fn + alarm * each.fp for each in (m.now, *m.every)]
    assert m.one("total is ~#") == totals[0] == min(totals)
    if "between" in m.text:
        low, high = m.says("between # and #")
        assert low < m.pill <= high and not np.any((low < m.scores) & (m.scores < high))
    else:
        assert m.now.fn + m.now.tn == 0 if "every case" in m.text else m.now.tp + m.now.fp == 0
    assert "tilts" not in m.text or totals[1] > totals[-1]


def different(m):
    below, above = m.says("from # to #")
    assert m.holds(below)[1] and m.holds(above)[0] and below < m.lanes[0].centre < above
    assert m.lanes[0].model.probability(below) < 0.01 < 0.99 < m.lanes[0].model.probability(above)


def threads(m):
    score, given = m.says(r"positive at #~given (?:only )?#")
    assert m.holds(score)[0] and given == near(m.lanes[0].model.probability(score))
    assert ("only" in m.text) == (m.lanes[0].model.probability(score) < 0.5)


def fitted(m):
    given = np.array([m.lanes[0].model.probability(score) for score in m.scores])
    assert m.one("down to #") == near(-np.log(np.where(m.truths, given, 1 - given)).mean())
    assert m.one("down to #") <= np.log(2) + 0.005


def half(m):
    score = m.one("land on #")
    assert score == numbers_in(m.lanes[0]["path.score.text"])[0] and m.scores.min() <= score <= m.scores.max()
    assert m.lanes[0].model.probability(score) == pytest.approx(0.5, abs=0.02)


def never(m):
    assert {m.lanes[0].model.probability(score) < 0.5 for score in m.scores} == {"below" in m.text}


def zoom(m):
    threshold, score, given = m.says(r"threshold is at #~at #.*probability is #")
    assert score < threshold and given == near(m.lanes[0].model.probability(score)) and given < 0.5


def break_even(m):
    curve = m.lanes[0]
    top, bottom = m.says("at # in #") or [1, m.one("one in #")]
    if "never falls" in m.text:
        assert curve.model.probability(m.scores.min()) > top / bottom and m.now.fn + m.now.tn == 0
        return
    assert curve.model.probability(curve.value) == near(top / bottom)
    assert m.one("(?:belongs|reaches) at #") == numbers_in(curve["path.score.text"])[0]
    if counted := m.says("between # and #"):
        assert (counted[0] < curve.value <= counted[1]) == ("happens to agree" in m.text)


def up(m):
    assert m.now.fp == 0 and m.now.tp == (m.says("has found #") or m.says("first #") or [1])[0]


def next_step(m):
    score = m.one("at #")
    said = [(m.says(f"# {name}s") or [f"a {name}" in m.text])[0] for name in ("positive", "negative")]
    assert score == m.scores[m.scores < m.lanes[0].value].max() and tuple(said) == m.holds(score)


def step(*, up, right):
    def claim(m):
        if "is one case" not in m.text:  # That wording goes on past two more.
            assert tuple(map(bool, m.holds(m.scores[m.scores >= m.lanes[0].value].min()))) == (up, right)

    return claim


def budget(m):
    rate, found = m.says("budget of #.*finding #")
    within = [each.tp for each in m.every if each.fp <= rate * (~m.truths).sum()]
    assert found == m.now.tp == max(within) > 0 and m.now.fp <= rate * (~m.truths).sum()


def pair(in_order):
    def claim(m):
        positive, negative = m.says("positive at #~negative at #")
        assert m.holds(positive)[0] and m.holds(negative)[1]
        assert positive > negative if in_order else positive < negative
        assert sorted(m.scores[m.lanes[0].lifted > 0]) == sorted([positive, negative])

    return claim


def auc(m):
    right, pairs, area = m.says("get # of #.*AUC, #")
    assert right / pairs == pytest.approx(roc_auc_score(m.truths, m.scores)) and area == near(right / pairs)
    assert ("tie" in m.text) == any(all(m.holds(score)) for score in m.scores)


def holds(m):
    assert m.says("(?:grows to|recall is) #~(?:holds at|is) #") == [near(m.now.recall), near(m.now.precision)]


def who(m):
    score = m.one("at #")
    assert score == m.scores[m.scores < m.lanes[0].value].max() and m.holds(score)[0] == 0


def precision_moves(way):
    def claim(m):
        assert m.says("# out of #") == [m.now.tp, m.now.tp + m.now.fp]
        before = m.at(np.nextafter(m.scores[m.scores >= m.lanes[0].value].min(), np.inf))
        assert m.one("(?:is down|back) to #") == near(m.now.precision)
        assert (m.says("brought it down to #") or [before.precision]) == [near(before.precision)]
        assert np.sign(m.now.precision - before.precision) == way

    return claim


def pr_rest(m):
    if "each positive lifts it" in m.text:
        precisions = [each.precision for each in m.every[:-1]]
        assert (np.diff(precisions) < 0).any() and (np.diff(precisions) > 0).any()
    assert m.one("ends at #") == near(m.now.precision) and m.now.precision == m.truths.mean()


def average_precision(m):
    assert m.one("stands #") == near(average_precision_score(m.truths, m.scores))


def equal(m):
    accuracy, alarms, misses = m.says("of # can mean #~mean #")
    assert (accuracy, misses) == (near(m.now.accuracy), m.now.fn)
    assert m.now.fp == 0 and any((each.fp, each.fn) == (alarms, 0) for each in m.every) and alarms == misses


CLAIMS = {
    "people/truth": truth,
    "people/tries": tries,
    "matrix/tp": cell("tp", r", at *\. "),
    "matrix/fp": cell("fp", r", at *\. "),
    "matrix/fn": cell("fn", r", at *\. "),
    "matrix/tn": cell("tn", r", at *, (?:is|are) "),
    "matrix/ours": ours,
    "rates/precision_cheat": precision_cheat,
    "rates/recall_question": recall_question,
    "rates/recall": recall,
    "sweep/pass_positive": passes((1, 0)),
    "sweep/pass_negative": passes((0, 1)),
    "sweep/pass__tie": passes(),
    "sweep/climb": climb,
    "sweep/down": down,
    "sweep/same": same,
    "sweep/compare": compare,
    "sweep/best": best,
    "sweep/best__alarms": best,
    "balance/means": means,
    "balance/f1_honest": f1_honest,
    "balance/specificity": specificity,
    "cost/prices": prices,
    "cost/low": cheapest,
    "cost/swap": cheapest,
    "sigmoid/different": different,
    "sigmoid/threads": threads,
    "sigmoid/fitted": fitted,
    "sigmoid/half": half,
    "sigmoid/where__never": never,
    "sigmoid/zoom": zoom,
    "sigmoid/default": break_even,
    "sigmoid/choices": break_even,
    "roc/up": up,
    "roc/next": next_step,
    "roc/right": step(up=False, right=True),
    "roc/right__positive": step(up=True, right=False),
    "roc/right__tie": step(up=True, right=True),
    "roc/step__negative": step(up=False, right=True),
    "roc/step__positive": step(up=True, right=False),
    "roc/step__tie": step(up=True, right=True),
    "roc/budget": budget,
    "roc/pairs": pair(in_order=True),
    "roc/other_pair": pair(in_order=False),
    "roc/auc": auc,
    "pr/holds": holds,
    "pr/holds__mixed": holds,
    "pr/who": who,
    "pr/breaks": precision_moves(-1),
    "pr/breaks__tie": precision_moves(-1),
    "pr/lifts": precision_moves(1),
    "pr/rest": pr_rest,
    "pr/area": average_precision,
    "recap/equal": equal,
}
