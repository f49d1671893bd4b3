"""The library's classifiers inside scikit-learn, as they are. Needs scikit-learn.

python3 -m examples.scikit_learn
"""

from sklearn.datasets import load_wine
from sklearn.model_selection import GridSearchCV, StratifiedKFold, cross_val_score

from naivebayes import NaiveBayes, TableNaiveBayes, read_corpus
from naivebayes.smoothing import JelinekMercer, Laplace

folds = StratifiedKFold(5, shuffle=True, random_state=0)

texts, labels = zip(*read_corpus("sample:en"), strict=True)
grid = [
    {"smoothing": [Laplace()], "smoothing__alpha": [1, 0.1]},
    {"smoothing": [JelinekMercer()], "smoothing__beta": [0.5, 0.9]},
]
search = GridSearchCV(NaiveBayes(), grid, scoring="f1_macro", cv=folds).fit(texts, labels)
print(f"Texts: macro-F1 {search.best_score_:.3f} with {search.best_estimator_.smoothing}")

X, y = load_wine(return_X_y=True)
areas = cross_val_score(TableNaiveBayes(), X, y, scoring="roc_auc_ovr", cv=folds)
print(f"A table: area under the ROC curve {areas.mean():.3f}")
