"""What a project holds, in counts."""

from dataclasses import dataclass

from termsift.storage.project.classes import Class, read_classes, read_tallies
from termsift.storage.project.documents import LabelOrigin, column_names
from termsift.storage.project.file import Project


@dataclass(frozen=True)
class Overview:
    documents: int = 0
    unlabelled: int = 0
    test: int = 0
    predicted: int = 0
    classes: tuple[Class, ...] = ()
    class_sizes: tuple[int, ...] = ()
    trainable_classes: int = 0
    """Classes with a true label outside the test set. Ranking and training need two."""
    columns: tuple[str, ...] = ()

    @property
    def labels(self) -> dict[str, int]:
        return {each.name: size for each, size in zip(self.classes, self.class_sizes, strict=True)}


def overview(project: Project) -> Overview:
    with project.read() as connection:
        classes, tallies, columns = read_classes(connection), read_tallies(connection), column_names(connection)
    sizes = dict.fromkeys([None, *(each.id for each in classes)], 0)
    for tally in tallies:
        sizes[tally.class_id] += tally.documents
    return Overview(
        documents=sum(sizes.values()),
        unlabelled=sizes[None],
        test=sum(tally.documents for tally in tallies if tally.is_test),
        predicted=sum(tally.documents for tally in tallies if tally.origin == LabelOrigin.PREDICTED),
        classes=tuple(classes),
        class_sizes=tuple(sizes[each.id] for each in classes),
        trainable_classes=len(
            {
                each.class_id
                for each in tallies
                if each.class_id and not each.is_test and each.origin != LabelOrigin.PREDICTED
            }
        ),
        columns=tuple(columns),
    )
