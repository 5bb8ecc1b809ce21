"""The Python API beside the scikit-learn pipeline and vaderSentiment, in processor seconds.

    python benchmarks/api.py DATA

Each side has a process of its own. `first` runs from the start of Python to the end of the first call, and so counts
imports and dictionaries. `again` is one more call, as in a cross-validation: the least of up to three.
"""

import argparse
import json
import re
import sys
import time

from processes import corpus_file, parser_of, print_header, print_row, python, read_rows

K = 1000
VECTORIZING, SCORING = ("sts_gold", "imdb", "computers", "shopping"), ("sts_gold", "imdb5k")


def our_vectorizer(texts, labels, new):
    import termsift

    vectorizer = termsift.TermVectorizer("chi", K)
    return vectorizer.fit_transform(texts, labels), vectorizer.transform(new)


def their_vectorizer(texts, labels, new):
    from sklearn.feature_extraction.text import CountVectorizer, TfidfTransformer
    from sklearn.feature_selection import SelectKBest, chi2
    from sklearn.pipeline import make_pipeline

    counter = CountVectorizer(min_df=2)
    if re.search("[一-鿿]", "".join(texts[:20])):
        import jieba

        counter = CountVectorizer(tokenizer=jieba.lcut, token_pattern=None, min_df=2)
    pipeline = make_pipeline(counter, SelectKBest(chi2, k=K), TfidfTransformer())
    return pipeline.fit_transform(texts, labels), pipeline.transform(new)


def our_scorer(texts, labels, new):
    import termsift

    return termsift.LexiconScorer().transform(texts)


def their_scorer(texts, labels, new):
    from vaderSentiment.vaderSentiment import SentimentIntensityAnalyzer

    return list(map(SentimentIntensityAnalyzer().polarity_scores, texts))


def read(data, name, part):
    return list(zip(*((row["text"], row["label"]) for row in read_rows(corpus_file(data, name, part))), strict=True))


def measure(side, data, name):
    started = time.process_time()
    corpus = *read(data, name, "train"), read(data, name, "test")[0]
    reading, times = time.process_time() - started, []
    globals()[side](*corpus)
    first = time.process_time() - reading
    while len(times) < 3 and sum(times) < 3:
        started = time.process_time()
        globals()[side](*corpus)
        times.append(time.process_time() - started)
    json.dump([min(times), first], sys.stdout)


def main():
    parser = parser_of(__doc__)
    parser.add_argument("--side", nargs=2, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.side:
        measure(arguments.side[0], arguments.data, arguments.side[1])
        return
    print_header("Job", "Corpus", "Again: ours", "Theirs", "First: ours", "Theirs")
    for job, title, names in ("vectorizer", "`TermVectorizer`", VECTORIZING), ("scorer", "`LexiconScorer`", SCORING):
        for name in names:
            ours, theirs = (
                python(__file__, arguments.data, "--side", f"{whose}_{job}", name).result for whose in ("our", "their")
            )
            cells = ((f"{us:.2f}", f"{them:.2f} ({them / us:.1f}×)") for us, them in zip(ours, theirs, strict=True))
            print_row(title, f"`{name}`", *(cell for pair in cells for cell in pair))


if __name__ == "__main__":
    main()
