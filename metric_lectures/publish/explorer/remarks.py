"""What the page says of the model or the class that is chosen. It claims no more than `report` does."""

from collections import defaultdict
from collections.abc import Sequence

from metric_lectures.model.text import numerals
from metric_lectures.publish.explorer.words import ExplorerWords
from metrics_core import Assessment, ClassAssessment, Contest, Verdict


def model_remark(
    contest: Contest, place: int, found: Assessment, names: Sequence[str], words: ExplorerWords
) -> str:
    if not contest.independent:
        return words("not_independent")
    sentences = []
    if (interval := found.auc_interval) and not found.too_few:
        low, high = numerals.rates(*interval, decimals=3)
        sentences.append(words("interval", auc=numerals.rate(found.auc, 3), low=low, high=high))
    others = defaultdict(list)
    for match in contest.matches:
        if place in (match.a, match.b):
            lead = "ahead" if match.ahead == place else "behind"
            verdict = lead if match.verdict is Verdict.DIFFERENT else match.verdict.value
            others[verdict].append(names[match.a + match.b - place])
    sentences += [words(f"match_{verdict}", names=", ".join(rivals)) for verdict, rivals in others.items()]
    if others.keys() - {Verdict.SAME_RANKING, Verdict.TOO_FEW}:
        test = "test_folds" if contest.folds else "test"
        sentences.append(words(f"{test}_corrected" if len(contest.matches) > 1 else test))
    return " ".join(sentences)


def class_remark(found: ClassAssessment, label: str, name: str, words: ExplorerWords) -> str:
    """How the model's own answers serve one class. No threshold on the page need match them."""
    answers = found.counts.against_rest(label)
    return words("class_answers", name=name, said=answers.flagged, right=answers.tp, n=answers.positives)
