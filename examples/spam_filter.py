"""A spam filter from a CSV file: train, test on unseen messages, save, and use.

python -m examples.spam_filter
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from naivebayes import NaiveBayes, read_corpus
from naivebayes.evaluation import evaluate, stratified_split

messages = list(read_corpus(Path(__file__).parent / "data" / "messages.csv"))
train, test = stratified_split([label for _, label in messages], train_size=70)

model = NaiveBayes().train(messages[i] for i in train)
print(evaluate(model, [messages[i] for i in test]))
print("\nSigns of spam:", *(term for term, _ in model.top_terms("spam", 6)))

with TemporaryDirectory() as folder:  # a real filter would keep the file
    model.save(Path(folder) / "spam.json")
    spam_filter = NaiveBayes.load(Path(folder) / "spam.json")

# Losing a real message costs more than seeing a spam, so block only when the model is very sure.
for text in ["Claim your free prize now", "Are you free tonight?", "Free tickets, reply now"]:
    p = spam_filter.probabilities(text)["spam"]
    print(f"{'block' if p > 0.99 else 'allow'}  P(spam) = {p:.4f}  {text}")
