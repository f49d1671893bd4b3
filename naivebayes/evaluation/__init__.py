"""Which method is better, and is the difference real?

Read splits.py, metrics.py, and held_out.py, which tests one model. To compare several, go on with
t_test.py and two_way.py. The folder comparison/ runs those on many splits, and reports the results.
curve.py chooses a threshold, and calibration.py corrects overconfidence.
"""

from naivebayes.evaluation.calibration import calibrate
from naivebayes.evaluation.comparison.experiment import compare
from naivebayes.evaluation.curve import coverage, precision_recall
from naivebayes.evaluation.held_out import cross_validate, evaluate
from naivebayes.evaluation.metrics import score
from naivebayes.evaluation.plot import line_plot
from naivebayes.evaluation.randomization import randomization_test
from naivebayes.evaluation.splits import k_fold, stratified_split
from naivebayes.evaluation.t_test import corrected_t_test, paired_t_test
from naivebayes.evaluation.tuning import tune

__all__ = [
    "calibrate",
    "compare",
    "corrected_t_test",
    "coverage",
    "cross_validate",
    "evaluate",
    "k_fold",
    "line_plot",
    "paired_t_test",
    "precision_recall",
    "randomization_test",
    "score",
    "stratified_split",
    "tune",
]
