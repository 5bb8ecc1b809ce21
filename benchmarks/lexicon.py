"""The bundled lexicon, and what its suggestions are worth. Everything goes through the command line.

    python benchmarks/lexicon.py DATA [CORPUS…]

DATA holds corpora/NAME.{train,test}.csv.gz, and Bing Liu's and MPQA's lists under lexicons/.
"""

import random
import re
import sys
import tempfile
from pathlib import Path

from processes import corpus_file, new_project, print_header, print_row, read_rows, termsift, training_rows, write_rows

# Each with the corpus of other sentences, in its language, on which its suggestions must do no harm.
CORPORA = {
    "waimai": "cars",
    "computers": "cars",
    "shopping": "cars",
    "sts_gold": "restaurants",
    "mr": "restaurants",
    "imdb5k": "restaurants",
}
THREE_WAY = "restaurants", "cars"
SHUFFLED = "waimai", "imdb5k"


def accuracy(project, *flags):
    return termsift("lexicon", "check", project, *flags).result["balanced_accuracy"]


def accept_suggestions(project):
    return termsift("lexicon", "suggest", project, "--top", 100, "--accept")


def one_polarity(data, name, part, folder):
    """A file of the texts whose verdicts are all positive, all neutral or all negative."""
    verdicts = [
        (row["text"], set(re.findall(r":(\w+)", row["verdicts"]))) for row in read_rows(corpus_file(data, name, part))
    ]
    rows = [(text, *found) for text, found in verdicts if len(found) == 1 and found != {"conflict"}]
    return write_rows(folder / f"{name}-{part}.csv", rows)


def three_way_project(data, name, folder, title):
    project = folder / f"{title}.termsift"
    termsift("import", project, one_polarity(data, name, "train", folder))
    termsift("import", project, one_polarity(data, name, "test", folder), "--test")
    return project


def change_elsewhere(data, name, suggestions, folder):
    """In three-way accuracy on the other corpus, once the suggestions are imported there."""
    project = three_way_project(data, CORPORA[name], folder, f"after-{name}")
    before = accuracy(project, "--on", "test")
    for strength in {each["strength"] for each in suggestions}:
        terms = [each["term"] for each in suggestions if each["strength"] == strength]
        value = ["positive" if strength > 0 else "negative", "--strength", abs(strength)] if strength else ["neutral"]
        termsift("lexicon", "set", project, *value, *terms)
    return accuracy(project, "--on", "test") - before


def measure(data, name, folder):
    project = three_way_project(data, name, folder, name) if name in THREE_WAY else new_project(data, name, folder)
    before = accuracy(project, "--on", "test")
    found, after = accept_suggestions(project).result["suggestions"], accuracy(project, "--on", "test")
    new = sum(each["replaces"] is None for each in found)
    elsewhere = f"{100 * change_elsewhere(data, name, found, folder):+z.1f}" if name in CORPORA else ""
    print_row(name, f"{before:.1%}", f"{after:.1%}", new, len(found) - new, elsewhere)
    return found


def published_polarities(data):
    """(word, polarity) pairs. Only this comparison reads them."""
    for polarity in "positive", "negative":
        words = (data / "lexicons" / "bing_liu" / f"{polarity}-words.txt").read_text("latin-1").splitlines()
        yield from ((word.strip(), polarity) for word in words)
    clues = (data / "lexicons" / "mpqa" / "subjclueslen1-HLTEMNLP05.tff").read_text("latin-1")
    yield from re.findall(r"word1=(\S+).*priorpolarity=(\w+)", clues)


def compare_with_published(data, name, suggestions):
    published = set(published_polarities(data))
    new = [(each["term"], each["polarity"]) for each in suggestions if each["replaces"] is None]
    words = [pair for pair in new if " " not in pair[0]][:50]
    same = sum(pair in published for pair in words)
    other = {"positive": "negative", "negative": "positive"}
    opposite = sum((term, side) not in published and (term, other[side]) in published for term, side in words)
    print_row(name, len(words), f"{same} ({same / max(len(words), 1):.0%})", opposite)


def measure_shuffled(data, name, folder):
    texts, labels = map(list, zip(*training_rows(data, name), strict=True))
    random.Random(0).shuffle(labels)
    project = folder / f"{name}-shuffled.termsift"
    termsift("import", project, write_rows(folder / "shuffled.csv", zip(texts, labels, strict=True)))
    print_row(name, len(accept_suggestions(project).result["suggestions"]), f"{accuracy(project):.1%}")


if __name__ == "__main__":
    data, *names = sys.argv[1:] or sys.exit(__doc__)
    with tempfile.TemporaryDirectory() as scratch:
        print_header("Corpus", "Bundled", "After suggestions", "New", "Corrections", "Elsewhere")
        suggested = {corpus: measure(Path(data), corpus, Path(scratch)) for corpus in names or (*CORPORA, *THREE_WAY)}
        print_header("Corpus", "First new words", "Same polarity in a published list", "Only the opposite")
        for corpus in [corpus for corpus in ("imdb5k", "mr") if corpus in suggested]:
            compare_with_published(Path(data), corpus, suggested[corpus])
        print_header("Shuffled labels", "Suggestions", "`lexicon check`")
        for corpus in [corpus for corpus in SHUFFLED if corpus in suggested]:
            measure_shuffled(Path(data), corpus, Path(scratch))
