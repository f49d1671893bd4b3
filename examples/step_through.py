"""Train a model and classify one text, in Python's debugger. docs/step-through.md is the guide.

python3 -m examples.step_through
"""

import pdb
import sys

import naivebayes
from examples import from_scratch

TRAINING = [("tea tea milk", "drink"), ("rain wind", "weather")]
TEXT = "Tea in the rain? Tea!"
ROWS = [({"km": 1}, "bike"), ({"km": 5}, "bike"), ({"km": 9}, "bus")]
ALGORITHM = (
    "examples.from_scratch",
    "naivebayes.classifier",
    "naivebayes.counts",
    "naivebayes.tables.table_model",
    "naivebayes.tables.row_counts",
    "naivebayes.tables.moments",
    "naivebayes.events",
    "naivebayes.smoothing",
    "naivebayes.scores",
)
ONLY_DATA = (".counts", ".symbols", ".moments", ".row_counts", ".estimates", ".shortcut")
BESIDE_IT = (
    "remember",
    "check_method",
    "needs_documents",
    "together",
    "what_is_read",
    "column_sums",
    "tallies",
    "_check_counted",
    "_add_rows",
    "plus",
    "overwrite",
    "pooled",
    "row_counts",
)


class Debugger(pdb.Pdb):
    """pdb, but `step` enters only the algorithm: not Python's own code, the tokenizer or checks."""

    def stop_here(self, frame):
        module, function = frame.f_globals.get("__name__", ""), frame.f_code.co_name
        only_stores = function == "__init__" and module.endswith(ONLY_DATA)
        repeats_one_line = function in ("<listcomp>", "<dictcomp>", "<setcomp>")
        if only_stores or repeats_one_line or function in BESIDE_IT:
            return False
        return module.startswith(ALGORITHM) and super().stop_here(frame)

    def set_quit(self):
        sys.settrace(None)
        sys.exit()  # pdb itself would go on to the next part


def part(title, function, argument):
    print(f"\n=== {title} ===")
    return debugger.runcall(function, argument)


debugger, small, library = Debugger(), from_scratch.NaiveBayes(), naivebayes.NaiveBayes()
part("Part 1 of 5: training, from scratch", small.train, TRAINING)
print("Label:", part("Part 2 of 5: classifying, from scratch", small.classify, TEXT))
part("Part 3 of 5: training, in the library", library.train, TRAINING)
print("Label:", part("Part 4 of 5: classifying, in the library", library.classify, TEXT))
part("Part 5 of 5: training on a table of numbers", naivebayes.TableNaiveBayes().train, ROWS)
