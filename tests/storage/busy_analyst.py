"""Imports, labels and edits the lexicon in turn until it is killed, printing the number of each finished action."""

import sys
from itertools import count
from pathlib import Path

from termsift.storage.project.file import Project
from termsift.workflows.corpus.importing import Source, import_files
from termsift.workflows.labelling.editing import label_documents
from termsift.workflows.lexicon.editing import set_flag

DOCUMENTS_PER_IMPORT = 300


def act(path, number):
    if number % 3 == 0:
        rows = "".join(f"review {number} {row} 屏幕很清晰,imported\n" for row in range(DOCUMENTS_PER_IMPORT))
        (corpus := path.with_suffix(".csv")).write_text("text,label\n" + rows, encoding="utf-8")
        import_files(path, [Source(corpus)])
    elif number % 3 == 1:
        label_documents(Project(path), [number], "by hand")
    else:
        set_flag(Project(path), f"word{number}", 1)


if __name__ == "__main__":
    for number in count(int(sys.argv[2])):
        act(Path(sys.argv[1]), number)
        print(number, flush=True)
