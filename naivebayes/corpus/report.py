"""What a reader decided, and what it skipped or mended."""

from dataclasses import dataclass, field

from naivebayes.errors import warn
from naivebayes.model.settings import Reading
from naivebayes.support.printing import printable
from naivebayes.tables.columns import Columns


@dataclass
class Note:
    """One kind of thing that was skipped or mended: how often, and where first."""

    first: str
    warn: bool
    count: int = 0


@dataclass
class Report:
    """How one corpus was read."""

    name: str
    decisions: dict[str, str] = field(default_factory=dict)  # such as "separator" -> "comma"
    reading: Reading = Reading()  # what a model may remember of that
    told: Columns = field(default_factory=Columns)  # of features: kinds given, and columns left out
    dropped_repeats: int = 0
    files: int = 0  # how many were read
    notes: dict[str, Note] = field(default_factory=dict)  # what happened -> its tally

    def note(self, what: str, where: str, *, warn: bool = True) -> None:
        self.notes.setdefault(what, Note(where, warn)).count += 1

    def describe(self, what: str) -> str:
        note = self.notes[what]
        tally = note.first if note.count == 1 else f"{note.count:,} in all; first: {note.first}"
        return printable(f"{what} ({tally})")

    def warn(self) -> None:
        """Issue one warning for each kind of note whose `warn` is set."""
        for what, note in self.notes.items():
            if note.warn:
                warn(f"{printable(self.name)}: {self.describe(what)}")
