"""A whole naive Bayes classifier. The library's classifier.py has the same four methods."""

import math
import re


def tokenize(text):
    return re.findall(r"\w+", text.lower())


class NaiveBayes:
    def __init__(self):
        self.documents = {}  # label -> its number of documents
        self.occurrences = {}  # label -> term -> the times that it occurs
        self.tokens = {}  # label -> its number of tokens
        self.vocabulary = set()

    def train(self, pairs):
        for text, label in pairs:
            self.documents[label] = self.documents.get(label, 0) + 1
            counts = self.occurrences.setdefault(label, {})
            for term in tokenize(text):
                counts[term] = counts.get(term, 0) + 1
                self.tokens[label] = self.tokens.get(label, 0) + 1
                self.vocabulary.add(term)
        return self

    def classify(self, text):
        scores = self.log_scores(text)
        return max(sorted(scores), key=scores.get)

    def log_scores(self, text):
        """Label -> ln P(c) + the sum, over the text's known terms w, of ln P(w|c)."""
        terms = [term for term in tokenize(text) if term in self.vocabulary]
        scores = {}
        for label, documents in self.documents.items():
            scores[label] = math.log(documents / sum(self.documents.values()))
            for term in terms:
                scores[label] += math.log(self.term_probability(term, label))
        return scores

    def term_probability(self, term, label):
        """P(w|c), with one added to every count: Laplace smoothing."""
        r, T = self.occurrences[label].get(term, 0), self.tokens.get(label, 0)
        return (r + 1) / (T + len(self.vocabulary))

    def __repr__(self):
        return f"NaiveBayes({vars(self)})"


if __name__ == "__main__":
    model = NaiveBayes().train([("tea tea milk", "drink"), ("rain wind", "weather")])
    print(model.classify("Tea in the rain? Tea!"))
