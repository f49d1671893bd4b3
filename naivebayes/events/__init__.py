"""An event model says what r, T and K are, and adds up a document's score for each class.

Read multinomial.py, with estimates.py beside it, and then bernoulli.py. The others are from
related work. Each is a class of its own, with the same few parts.
"""

from naivebayes.events.bernoulli import Bernoulli
from naivebayes.events.binary import Binary
from naivebayes.events.complement import Complement
from naivebayes.events.multinomial import Multinomial

__all__: list[str] = []  # users choose one by name: NaiveBayes("bernoulli")

EventModel = Multinomial | Bernoulli | Binary | Complement

KILIMCI_GANIZ: dict[str, type[EventModel]] = {"multinomial": Multinomial, "bernoulli": Bernoulli}
RELATED_WORK: dict[str, type[EventModel]] = {"binary": Binary, "complement": Complement}
EVENT_MODELS = KILIMCI_GANIZ | RELATED_WORK
