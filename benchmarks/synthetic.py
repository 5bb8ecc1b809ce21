"""Corpora of any size, made by recombining the sentences of public ones."""

import csv
import random
import re
from collections import defaultdict
from datetime import date, timedelta

from processes import training_rows

SOURCES = {
    "zh": ("shopping", r"[^，。！？,.!?\s]{3,24}", "，", 3),
    "en": ("imdb", r"[A-Z][^.!?<>]{20,90}[.!?]", " ", 2),
}


def write_corpus(data, path, language, documents, classes=2, with_columns=False):
    """Short reviews. A third name a made-up product, so that the vocabulary keeps growing as a real one does.

    With more than two classes, the sentences of each polarity are dealt out among half of them. The further columns are
    dealt out at random: 20 shops, 1,000 days, and up to three of ten aspects.
    """
    name, sentence, joint, length = SOURCES[language]
    pools = defaultdict(list)
    for number, (text, label) in enumerate(training_rows(data, name)):
        pools[label if classes == 2 else f"{label} {number // 2 % (classes // 2)}"] += re.findall(sentence, text)
    chance, dealer, labels = random.Random(0), random.Random(1), sorted(pools)
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.writer(file)
        writer.writerow(["text", "label", *["shop", "date", "aspects"] * with_columns])
        for _ in range(documents):
            label = chance.choice(labels)
            parts = chance.choices(pools[label], k=length)
            parts += [f"x{int(10 ** chance.uniform(1, 7)):x}"] * (chance.random() < 1 / 3)
            writer.writerow([joint.join(parts), label, *(dealt_cells(dealer) if with_columns else ())])
    return path


def dealt_cells(chance):
    day = date(2024, 1, 1) + timedelta(chance.randrange(1000))
    return f"shop {chance.randrange(20)}", day, ";".join(chance.sample("abcdefghij", chance.randint(1, 3)))


def parse_case(case):
    """(language, documents, classes) of a case written as zh-47000 or zh-47000-100."""
    language, documents, classes = [*case.split("-"), 2][:3]
    return language, int(documents), int(classes)
