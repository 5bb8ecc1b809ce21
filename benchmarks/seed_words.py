"""How soon the default queue finds rare classes, with seed words and without.

    python benchmarks/seed_words.py DATA

DATA holds corpora/NAME.train.csv.gz and lexicons/topics/cars.csv.
"""

from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from processes import parser_of, print_header, print_row, read_rows, training_rows, write_rows
from sklearn.metrics import f1_score

from termsift.storage.formats.readers.layouts import ColumnChoices
from termsift.storage.project.file import Project
from termsift.workflows.corpus.importing import Source, import_files
from termsift.workflows.labelling.accepting import propose_labels
from termsift.workflows.labelling.classes import add_classes
from termsift.workflows.labelling.codebook import set_seed_words
from termsift.workflows.labelling.editing import assign_labels, label_documents
from termsift.workflows.labelling.queues import Queue, next_documents
from termsift.workflows.settings.schema import Settings

CORPORA = {"r8": "label", "cars": "aspects", "goemotions": "emotions"}
DOCUMENTS, LABELS, BATCH, SEEDS = 10_000, 100, 10, 3


def seed_words(data, name, classes):
    """A topic list if the corpus has one, and otherwise just each class's name, with any ending."""
    if not (path := data / "lexicons" / "topics" / f"{name}.csv").exists():
        return {each: [each.split("-")[0] + "*"] for each in classes}
    rows = read_rows(path)
    return {each: [row["term"] for row in rows if row["category"] == each] for each in classes}


def run(project, truths, classes, seed):
    """Classes found after 30 labels and after all, labels of the rarest third, and macro F1 on the other documents."""
    settings, given = Settings(seed=seed), []
    while len(given) < LABELS:
        ids = next_documents(project, settings, Queue.INFORMATIVE, BATCH).ids
        assign_labels(project, {key: ";".join(truths[key - 1]) for key in ids}, copies=False)
        given += ids
    early, found = (Counter(name for key in given[:count] for name in truths[key - 1]) for count in (30, LABELS))
    proposal = propose_labels(project, settings)
    right = [[each.name in truths[key - 1] for each in proposal.classes] for key in proposal.ids]
    label_documents(project, given, None)
    rare = sum(found[name] for name in classes[-round(len(classes) / 3) :])
    return len(early), len(found), rare, 100 * f1_score(right, proposal.labels, average="macro", zero_division=0)


if __name__ == "__main__":
    data = parser_of(__doc__).parse_args().data
    print_header("Corpus", "Classes", "Seed words", "Found in 30", "In 100", "Labels of the rarest third", "Macro F1")
    for name, column in CORPORA.items():
        rows = training_rows(data, name, column)[:DOCUMENTS]
        truths = [labels.split(";") for _, labels in rows]
        classes = [each for each, _ in Counter(each for names in truths for each in names).most_common()]
        with TemporaryDirectory() as scratch:
            texts = write_rows(Path(scratch, "texts.csv"), [(text, "") for text, _ in rows])
            columns = ColumnChoices("text", "label", multi_labels=() if column == "label" else ("label",))
            import_files(path := Path(scratch, "p.termsift"), [Source(texts, columns=columns)])
            add_classes(project := Project(path), *classes)
            for seeds in {}, seed_words(data, name, classes):
                for each, words in seeds.items():
                    set_seed_words(project, each, words)
                means = np.mean([run(project, truths, classes, seed) for seed in range(SEEDS)], axis=0)
                print_row(f"`{name}`", len(classes), sum(map(len, seeds.values())), *(f"{each:.1f}" for each in means))
