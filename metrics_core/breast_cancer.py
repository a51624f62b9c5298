"""A real example: a small model's held-out scores on scikit-learn's breast cancer data."""

import numpy as np

from metrics_core.score_data import ScoreData
from metrics_core.sweep import Sweep

BREAST_CANCER_CREDIT = (
    "Breast Cancer Wisconsin (Diagnostic) data by W. H. Wolberg, W. N. Street and O. L. Mangasarian, "
    "UCI Machine Learning Repository"
)

# All thirty measurements give a nearly perfect model, whose curves have nothing to teach.
_FEATURES = ("mean texture", "mean concavity")
_FOLDS = 5


def breast_cancer_scores() -> ScoreData:
    """Each of 569 tumours, scored by a logistic model that was fitted without it. Malignant is positive."""
    # Slow to import, and only this example needs them.
    from sklearn.datasets import load_breast_cancer
    from sklearn.linear_model import LogisticRegression
    from sklearn.model_selection import PredefinedSplit, cross_val_predict
    from sklearn.pipeline import make_pipeline
    from sklearn.preprocessing import StandardScaler

    tumours = load_breast_cancer()
    malignant = tumours.target_names[tumours.target] == "malignant"
    features = tumours.data[:, np.isin(tumours.feature_names, _FEATURES)]
    model = make_pipeline(StandardScaler(), LogisticRegression(solver="newton-cholesky", tol=1e-10))
    folds = PredefinedSplit(np.arange(len(malignant)) % _FOLDS)
    probabilities = cross_val_predict(model, features, malignant, cv=folds, method="predict_proba")
    return ScoreData(
        labels=malignant,
        # Rounded, so that a solver's last digits cannot change a render.
        scores=probabilities[:, 1].round(3),
        label_column="diagnosis",
        score_column="probability",
        positive="malignant",
        negative="benign",
    )


def breast_cancer_measurements() -> dict[str, Sweep]:
    """The same tumours scored by each measurement alone, such as "mean radius". Nothing is fitted."""
    from sklearn.datasets import load_breast_cancer

    tumours = load_breast_cancer()
    malignant = tumours.target_names[tumours.target] == "malignant"
    columns = zip(tumours.feature_names, tumours.data.T, strict=True)
    return {str(name): Sweep(malignant, column) for name, column in columns}
