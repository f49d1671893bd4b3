"""Naive Bayes text classification, written to be read.

From text to label, in the order in which to read it:

    tokenizer.py             text -> tokens
    counts.py                tokens -> dict counters: r, T, N_r
    vocabulary.py            which terms count
    smoothing/laplace.py     counts -> a probability
    smoothing/method.py      what any other smoothing method needs
    events/event_model.py    probabilities -> a score for each class
    events/multinomial.py, events/bernoulli.py
    scores.py                scores -> a label
    classifier.py            NaiveBayes, which ties these together

Then the other methods of Kilimci & Ganiz in smoothing/, and Wong & Liu's in
smoothing/generalized_dirichlet/. After those, as you need them: explain.py, evaluation/, and the
related work: the rest of smoothing/ and events/, mutual_information.py and semi_supervised.py.
The other files check input, and read and write it.
"""

from naivebayes.classifier import NaiveBayes
from naivebayes.corpus import read_corpus
from naivebayes.errors import CorpusWarning, NaiveBayesError
from naivebayes.semi_supervised import expectation_maximization
from naivebayes.tokenizer import Tokenizer

__all__ = [
    "CorpusWarning",
    "NaiveBayes",
    "NaiveBayesError",
    "Tokenizer",
    "expectation_maximization",
    "read_corpus",
]
__version__ = "0.1.0"
