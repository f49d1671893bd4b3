"""An event model decides what is counted, and how a document is scored.

Read event_model.py, then multinomial.py and bernoulli.py. The others are from related work.
"""

from naivebayes.events.bernoulli import Bernoulli
from naivebayes.events.binary import Binary
from naivebayes.events.complement import Complement
from naivebayes.events.event_model import EventModel
from naivebayes.events.multinomial import Multinomial

__all__: list[str] = []  # users choose one by name: NaiveBayes("bernoulli")

KILIMCI_GANIZ: dict[str, type[EventModel]] = {"multinomial": Multinomial, "bernoulli": Bernoulli}
RELATED_WORK: dict[str, type[EventModel]] = {"binary": Binary, "complement": Complement}
EVENT_MODELS = KILIMCI_GANIZ | RELATED_WORK
