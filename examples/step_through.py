"""Classify one text in Python's debugger. docs/step-through.md says what to type.

python -m examples.step_through
"""

import pdb

from naivebayes import NaiveBayes

model = NaiveBayes().train([("tea tea milk", "drink"), ("rain wind", "weather")])
print(pdb.runcall(model.classify, "Tea in the rain? Tea!"))
