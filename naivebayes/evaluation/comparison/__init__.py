"""The machinery of `compare`. Start with experiment.py, and outcomes.py, which does one split."""
