"""The time of every command as a corpus grows, and the peak memory of any.

python benchmarks/scale.py DATA [CASE…]      a case is LANGUAGE-DOCUMENTS[-CLASSES], such as zh-47000-100
"""

import sys
import tempfile
from pathlib import Path

from processes import print_header, print_row, termsift
from synthetic import parse_case, write_corpus

CASES = "zh-2000 en-2000 zh-47000 en-47000 zh-47000-100 zh-100000 en-100000 zh-1000000 en-1000000"
TOPICS = {"zh": ("价格", "便宜", "贵"), "en": ("plot", "story", "script")}


def measure(data, case, folder):
    language, documents, classes = parse_case(case)
    corpus = write_corpus(data, folder / "corpus.csv", language, documents, classes, with_columns=True)
    project, model = folder / "p.termsift", folder / "p.model"
    several, unlabelled = folder / "several.termsift", folder / "unlabelled.termsift"
    sides = ("--positive", "positive 0", "--negative", "negative 0") if classes > 2 else ()
    commands = {
        "import": ("import", project, corpus),
        "info": ("info", project),
        "columns": ("columns", project),
        "rank, first time": ("rank", project, "--top", 1500),
        "rank": ("rank", project, "--top", 1500),
        "evaluate": ("evaluate", project),
        "train": ("train", project, "-o", model),
        "predict": ("predict", model, corpus, "-o", folder / "predicted.csv"),
        "label --suspects": ("label", project, "--suspects", 20),
        "lexicon score": ("lexicon", "score", project, "not bad"),
        "lexicon suggest": ("lexicon", "suggest", project, *sides),
        "lexicon check": ("lexicon", "check", project, *sides),
        "lexicon beta": ("lexicon", "beta", project),
        "lexicon discover": ("lexicon", "discover", project),
        "lexicon propose": ("lexicon", "propose", project, "topic", *TOPICS[language]),
        "lexicon categories": ("lexicon", "categories", project),
        "lexicon apply": ("lexicon", "apply", project, "-o", folder / "scores.csv"),
        "explore labels": ("explore", project, "--by", "shop", "--by", "date:month"),
        "explore sentiment --why": ("explore", project, "--of", "sentiment", "--by", "date:week", "--why"),
        "lexicon export": ("lexicon", "export", project, "-o", folder / "lexicon.csv"),
        "lexicon import": ("lexicon", "import", project, folder / "lexicon.csv"),
        "export documents": ("export", project, "documents", "-o", folder / "documents.csv"),
        "export matrix": ("export", project, "matrix", "--size", 1500, "-o", folder / "matrix.svmlight"),
        "report": ("report", project, "-o", folder / "report.html"),
        "label --merge": ("label", project, "--merge", corpus, "--annotator", "colleague"),
        "agreement": ("agreement", project),
        "import, several labels": ("import", several, corpus, "--multi-label", "aspects"),
        "evaluate, several labels": ("evaluate", several, "--sizes", 1500),
        "train, several labels": ("train", several, "-o", model),
        "predict, several labels": ("predict", model, corpus, "-o", folder / "aspects.csv"),
    }
    runs = {}
    for title, command in commands.items():
        runs[title] = termsift(*command)
        print(f"{case} {title}: {runs[title].seconds:.1f} s, {runs[title].megabytes:.0f} MB", file=sys.stderr)
    termsift("import", unlabelled, corpus, "--no-labels")
    termsift("label", unlabelled, "1=a", "2=b", "--next", 20)
    runs["label --next"] = termsift("label", unlabelled, "3=a", "--next", 20)
    return runs


def main(data, cases):
    measured = {}
    for case in cases:
        with tempfile.TemporaryDirectory() as folder:
            measured[case] = measure(data, case, Path(folder))
    print_header("Seconds", *cases)
    for title in measured[cases[0]]:
        print_row(f"`{title}`", *(f"{runs[title].seconds:.1f}" for runs in measured.values()))
    print_row("Peak memory (MB)", *(f"{max(run.megabytes for run in runs.values()):.0f}" for runs in measured.values()))
    print_header("Ten times the documents", "Most growth in time", "Most memory")
    for case, small in measured.items():
        if large := measured.get(f"{case}0"):
            growth, slowest = max((run.seconds / small[title].seconds, title) for title, run in large.items())
            megabytes, largest = max((run.megabytes, title) for title, run in large.items())
            print_row(f"{case} to {case}0", f"{growth:.1f}× (`{slowest}`)", f"{megabytes:.0f} MB (`{largest}`)")


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2:] or CASES.split())
