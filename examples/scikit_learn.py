"""NaiveBayes inside scikit-learn's cross_val_score. Needs scikit-learn.

python -m examples.scikit_learn
"""

from sklearn.base import BaseEstimator, ClassifierMixin
from sklearn.model_selection import StratifiedKFold, cross_val_score

from naivebayes import NaiveBayes, read_corpus
from naivebayes.smoothing import JelinekMercer, Laplace


class TextClassifier(ClassifierMixin, BaseEstimator):
    """scikit-learn copies an estimator by its parameters, so __init__ only stores them."""

    def __init__(self, event_model="multinomial", smoothing=None, tokenizer=None):
        self.event_model = event_model
        self.smoothing = smoothing
        self.tokenizer = tokenizer

    def fit(self, texts, labels):
        self.model_ = NaiveBayes(self.event_model, self.smoothing, self.tokenizer)
        self.model_.fit(texts, labels)
        self.classes_ = self.model_.labels
        return self

    def predict(self, texts):
        return self.model_.predict(texts)


if __name__ == "__main__":
    texts, labels = zip(*read_corpus("sample:en"), strict=True)
    folds = StratifiedKFold(5, shuffle=True, random_state=0)
    for smoothing in Laplace(), JelinekMercer():
        scores = cross_val_score(TextClassifier(smoothing=smoothing), texts, labels, cv=folds)
        print(f"{scores.mean():.3f}  {smoothing}")
