"""Why a model answers as it does: the calculation for one document, and each class's top terms."""

from naivebayes.explain.calculation import explain
from naivebayes.explain.explanation import Explanation
from naivebayes.explain.top_terms import top_terms

__all__ = ["Explanation", "explain", "top_terms"]
