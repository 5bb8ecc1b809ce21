"""What importing a general Chinese lexicon does to balanced accuracy on reviews, in points.

    python benchmarks/lexicon_imports.py DATA [train|test]

DATA holds corpora/NAME.{train,test}.csv.gz and, under lexicons/, the folders hownet, ntusd and dutir. The lists go
into a project without documents, so no text and no label has a say in what is held back.
"""

import sys
import tempfile
from pathlib import Path

import numpy as np
from processes import corpus_file, print_header, print_row, read_rows

from termsift.storage.project.file import Project
from termsift.workflows.lexicon.importing import LexiconFile, import_lexicons
from termsift.workflows.lexicon_state import matcher_in_use

CORPORA = "waimai", "computers", "shopping"
LISTS = {"HowNet": "hownet/[正负]面*", "NTUSD": "ntusd/*.txt", "DUTIR": "dutir/*"}


def reviews(data, name, part):
    rows = read_rows(corpus_file(data, name, part))
    return [row["text"] for row in rows], np.array([row["label"] == "positive" for row in rows])


def accuracies(project, corpora):
    """As `lexicon check` counts with two classes."""
    sides = ((matcher_in_use(project).usage(texts).scores() > 0, truths) for texts, truths in corpora)
    return np.array([50 * (said[truths].mean() + 1 - said[~truths].mean()) for said, truths in sides])


def measure(data, part, project):
    corpora = [reviews(data, name, part) for name in CORPORA]
    lists = {name: found for name, pattern in LISTS.items() if (found := sorted((data / "lexicons").glob(pattern)))}
    lists["All together"] = [path for paths in lists.values() for path in paths]
    bundled = accuracies(project, corpora)
    print_header("List", "Inactive", *CORPORA, *(f"All active: {name}" for name in CORPORA))
    for name, paths in lists.items():
        changes, shares = [], []
        for all_active in False, True:
            result = import_lexicons(project, [LexiconFile(path, all_active=all_active) for path in paths])
            rated = [entry for file in result.files for entry in file.entries if entry.kind == "sentiment"]
            shares.append(np.mean([entry.inactive for entry in rated]))
            changes += list(accuracies(project, corpora) - bundled)
            project.undo()
        print_row(name, f"{shares[0]:.0%}", *(f"{change:+z.1f}".replace("-", "−") for change in changes))


if __name__ == "__main__":
    folder, *parts = sys.argv[1:] or sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        measure(Path(folder), parts[0] if parts else "test", Project.open(Path(scratch) / "p.termsift", create=True))
