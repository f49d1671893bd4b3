"""What a model does besides the algorithm. A first reading can skip this folder.

base.py         BaseModel, from which NaiveBayes inherits every method that classifier.py lacks
settings.py     Settings, the one object that carries a model's choices
priors.py       P(c), if it is not the class's share of the documents
merging.py      adding counts to a model: all of them or, after Ctrl-C, none
forgetting.py   subtracting counts again
confidence.py   how sure a model is: abstaining, and the effect of calibration
scikit_learn.py scikit-learn's conventions: score, predict_proba, get_params and the like
explain/        why a model answers as it does
storage/        model files
"""
