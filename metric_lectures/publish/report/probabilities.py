"""The report's part on calibration."""

import math
from dataclasses import asdict
from typing import Any

from metric_lectures.publish.report.layout import rate
from metrics_core import Calibration, Miscalibration

_VERDICTS = {
    Miscalibration.TOO_HIGH: "As probabilities, the scores run too high.",
    Miscalibration.TOO_LOW: "As probabilities, the scores run too low.",
    Miscalibration.OVERCONFIDENT: "As probabilities, the scores are overconfident: they vary too much.",
    Miscalibration.UNDERCONFIDENT: "As probabilities, the scores are underconfident: they vary too little.",
    Miscalibration.INVERTED: "As probabilities, the scores run backwards: they fall as positives rise.",
    Miscalibration.UNEVEN: "As probabilities, the scores err beyond chance, in no clear direction overall.",
    Miscalibration.CANNOT_TELL: "As probabilities, the scores err no more than chance could explain.",
    Miscalibration.TOO_FEW: "There are too few rows to judge the scores as probabilities.",
    Miscalibration.NOT_INDEPENDENT: "Rows that are not independent allow no test of the probabilities.",
}


def calibration_record(calibration: Calibration, verdict: Miscalibration) -> dict[str, Any]:
    """The calibration for programs. JSON has no infinity, so an infinite log loss is `None`."""
    finite = {name: value if math.isfinite(value) else None for name, value in asdict(calibration).items()}
    return finite | {"verdict": verdict.value}


def calibration_text(calibration: Calibration, verdict: Miscalibration) -> str:
    loss = calibration.log_loss
    return (
        f"Brier score  {rate(calibration.brier)}  (uncertainty {rate(calibration.uncertainty)}, "
        f"discrimination {rate(calibration.discrimination)}, "
        f"miscalibration {rate(calibration.miscalibration)})\n"
        f"Log loss     {rate(loss) if math.isfinite(loss) else 'infinite: a score of 0 or 1 was wrong'}\n"
        f"{_VERDICTS[verdict]}"
    )
