"""Agreement as a researcher would script it, from a CSV file with a column for each person and a letter for each class.

python benchmarks/agreement_peer.py FILE SEVERAL_LABELS all|alpha
"""

import csv
import json
import sys
from collections import Counter
from itertools import combinations
from pathlib import Path

import krippendorff
import numpy as np

path, multi, part = sys.argv[1:]
with Path(path).open(newline="") as file:
    _, *rows = csv.reader(file)
labels, answers = np.unique(np.transpose(rows), return_inverse=True)
answers = answers.reshape(-1, len(rows))

if int(multi):  # the krippendorff package would need a table of documents × labels × labels
    from nltk.metrics import AnnotationTask, masi_distance

    given = [(who, at, frozenset(cell)) for at, row in enumerate(rows) for who, cell in enumerate(row)]
    found = {"alpha": AnnotationTask(given, masi_distance).alpha()}
else:
    found = {"alpha": krippendorff.alpha(answers, level_of_measurement="nominal")}

if part == "all":
    from sklearn.metrics import cohen_kappa_score

    for name in set("".join(labels)) - {"-"}:
        has = np.array([name in label for label in labels], int)
        found[name] = krippendorff.alpha(has[answers], level_of_measurement="nominal")
    found["kappas"] = [cohen_kappa_score(*pair) for pair in combinations(answers, 2)]
    found["confusions"] = [
        Counter((row[a], row[b]) for row in rows if row[a] != row[b]).most_common()
        for a, b in combinations(range(len(answers)), 2)
    ]
print(json.dumps(found))
