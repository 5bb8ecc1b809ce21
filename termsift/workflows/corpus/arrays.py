"""A project's documents as arrays: which may be learned from, which are the test set, and which belong together."""

from dataclasses import dataclass

import numpy as np

from termsift.engine.arrays import Bools, Ints
from termsift.engine.splits import merge_groups
from termsift.language import tr
from termsift.problems import Problem
from termsift.storage.project.changes import Topic
from termsift.storage.project.classes import NEUTRAL_COLOUR, Class
from termsift.storage.project.documents import column_names
from termsift.storage.project.file import Project
from termsift.storage.project.queries import column_values
from termsift.storage.project.snapshot import Snapshot, read_snapshot
from termsift.workflows.cache import cached


@dataclass(frozen=True)
class Corpus(Snapshot):
    """A document is known here by its row: its place in these arrays."""

    @property
    def truths(self) -> Ints:
        """`labels` without accepted predictions. Those echo a model, so they are neither learned nor scored."""
        return np.where(self.is_predicted, np.int32(-1), self.labels)

    @property
    def training(self) -> Ints:
        """The rows with a true label, outside the test set."""
        return np.flatnonzero((self.truths >= 0) & ~self.is_test)

    @property
    def test(self) -> Ints:
        """The rows of the test set that have a true label."""
        return np.flatnonzero((self.truths >= 0) & self.is_test)

    @property
    def membership(self) -> Bools:
        """Whether each label, by row, has each class, by column. The last row is empty, and serves the label -1."""
        table = np.zeros((len(self.combinations) + 1, len(self.classes)), bool)
        for label, places in enumerate(self.combinations):
            table[label, list(places)] = True
        return table

    def class_sizes(self, rows: Ints) -> Ints:
        """How many of these documents have each class in their true label."""
        of_label = np.bincount(self.truths[rows] + 1, minlength=len(self.combinations) + 1)
        sizes: Ints = np.roll(of_label, -1) @ self.membership
        return sizes

    @property
    def label_classes(self) -> tuple[Class, ...]:
        """What to show for each label: its class, or one that stands for several and has the colour of the first."""
        if not self.label_set.multi:
            return self.classes
        colours = (self.classes[places[0]].colour if places else NEUTRAL_COLOUR for places in self.combinations)
        return tuple(Class(0, self.label_text(label), colour) for label, colour in enumerate(colours))

    def names_of(self, label: int) -> tuple[str, ...]:
        return tuple(self.classes[place].name for place in self.combinations[label])

    def label_text(self, label: int) -> str:
        """As it is shown and exported."""
        return self.label_set.label_of(self.names_of(label))

    def texts_key(self, rows: Ints) -> bytes:
        """Equal for as long as these rows hold the same texts."""
        fingerprints = np.zeros_like(self.fingerprints)
        fingerprints[rows] = self.fingerprints[rows]
        return fingerprints.tobytes()

    def one_per_text(self, rows: Ints) -> Ints:
        """Of these rows, the first of each set of copies."""
        return rows[np.unique(self.copies[rows], return_index=True)[1]]

    def require_two_classes(self) -> None:
        found = np.unique(self.labels[self.training])
        if not len(found):
            raise Problem(tr("No document outside the test set has a label. Label some, or import labelled ones."))
        if len(found) == 1:
            message = tr("Every training document is labelled {name}. Label or import documents of a second class.")
            raise Problem(message.format(name=self.label_text(found[0])))


def load_corpus(project: Project) -> Corpus:
    return Corpus(**vars(read_snapshot(project)))


def load_groups(project: Project, corpus: Snapshot, column: str) -> Ints:
    """A number for each document, shared by copies, near copies and those with the same value in `column`."""
    if not column:
        return corpus.copy_groups

    def read() -> Ints:
        with project.read() as connection:
            names, values = column_names(connection), column_values(connection, column)
        if column not in names:
            message = tr("There is no column called {name} to group by. The columns are: {names}.")
            raise Problem(message.format(name=column, names=", ".join(names) or "–"))
        return groups_of(corpus, values)

    return cached("groups", (corpus.revisions[Topic.DOCUMENTS], corpus.fingerprints.tobytes(), column), read)


def groups_of(corpus: Snapshot, values: dict[int, str]) -> Ints:
    if not values:
        return corpus.copy_groups
    first_with: dict[str | int, int] = {}
    by_value = [first_with.setdefault(values.get(key, key), key) for key in corpus.ids.tolist()]
    return merge_groups(corpus.copies, np.array(by_value))
