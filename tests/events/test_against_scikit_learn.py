"""The same scores as scikit-learn, given the same tokens."""

import numpy
import pytest
from sklearn.feature_extraction.text import CountVectorizer
from sklearn.naive_bayes import BernoulliNB, ComplementNB, MultinomialNB

from naivebayes import NaiveBayes, Tokenizer, read_corpus
from naivebayes.smoothing import Laplace

RIVALS = {
    "multinomial": MultinomialNB,
    "bernoulli": BernoulliNB,
    "binary": MultinomialNB,
    "complement": ComplementNB,
}


def check(documents, language, event_model, alpha, min_df):
    texts, labels = zip(*(d for i, d in enumerate(documents) if i % 5), strict=True)
    tests = [text for text, _ in documents[::5]] + [""]
    tokenizer = Tokenizer(language)
    vectorizer = CountVectorizer(analyzer=tokenizer, min_df=min_df, binary=event_model == "binary")
    theirs = RIVALS[event_model](alpha=alpha).fit(vectorizer.fit_transform(texts), labels)
    ours = NaiveBayes(event_model, Laplace(alpha), tokenizer, min_df).fit(texts, labels)
    X = vectorizer.transform(tests)
    scores = [list(ours.log_scores(text).values()) for text in tests]
    assert numpy.abs(theirs.predict_joint_log_proba(X) - scores).max() < 1e-9
    assert ours.predict(tests) == list(theirs.predict(X))


@pytest.mark.parametrize("event_model", RIVALS)
@pytest.mark.parametrize("language, alpha, min_df", [("en", 1, 1), ("tr", 1, 1), ("en", 0.1, 3)])
def test_on_the_samples(event_model, language, alpha, min_df):
    check(list(read_corpus(f"sample:{language}"))[17:], language, event_model, alpha, min_df)


@pytest.mark.parametrize("event_model", RIVALS)
def test_on_real_turkish_news(event_model, corpora):
    check(list(read_corpus(corpora / "ttc-3600.tar.xz", "tr"))[::3], "tr", event_model, 1, 1)
