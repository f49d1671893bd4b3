"""Train a model and classify one text, in Python's debugger. docs/step-through.md is the guide.

python -m examples.step_through
"""

import pdb

from naivebayes import NaiveBayes

model = NaiveBayes()
# Do not stop inside Python's own Counter, or in the checks on our input.
debugger = pdb.Pdb(skip=["collections*", "abc", "naivebayes.checks.*"])
debugger.runcall(model.train, [("tea tea milk", "drink"), ("rain wind", "weather")])
print(debugger.runcall(model.classify, "Tea in the rain? Tea!"))
