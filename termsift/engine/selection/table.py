"""Every selection method. The window's controls, the command's help and the contract test all read this table."""

from collections.abc import Mapping

from termsift.engine.parameters import Parameter
from termsift.engine.selection import contingency, cooccurrence, forest, frequency, redundancy
from termsift.engine.selection.contingency import FREQUENCY_SHARE, SMOOTHING, from_table
from termsift.engine.selection.formula import formula_method
from termsift.engine.selection.method import Method
from termsift.engine.selection.sift import LEXICON_TRUST, sift
from termsift.language import tr, tr_later

TOGETHER = tr_later("Terms chosen together")
FREQUENCY = tr_later("Frequency")
ASSOCIATION = tr_later("Association with a class")
REPEATS = tr_later("Repeated and weighted words")
REDUNDANCY = tr_later("Avoiding redundancy")
SHORT_TEXTS = tr_later("Short texts")

ALPHA = Parameter(
    "alpha", tr_later("α mix"), tr_later("The share of information gain in the mix; the rest is χ²."), 0.5
)

_ROWS = [
    Method(
        "sift",
        "Sift",
        TOGETHER,
        tr_later("Drops the terms that a classifier can best do without. Usually the most accuracy for each term."),
        select=sift,
        own_parameters=(LEXICON_TRUST,),
    ),
    Method(
        "ig_chi",
        "IG-CHI",
        ASSOCIATION,
        tr_later("Mixes information gain and χ², and boosts sentiment terms. A good start for reviews."),
        score=contingency.ig_and_chi,
        blend=contingency.blend_ig_and_chi,
        own_parameters=(ALPHA,),
        beta=2.0,
        reconstructed=True,
    ),
    Method(
        "chi",
        tr_later("Chi-squared"),
        ASSOCIATION,
        tr_later("How unlikely the term's spread over the classes is by chance. Strong on most corpora."),
        score=from_table(contingency.chi),
    ),
    Method(
        "ig",
        tr_later("Information gain"),
        ASSOCIATION,
        tr_later("How much the term's presence or absence tells about the class. Favours common terms."),
        score=from_table(contingency.ig),
    ),
    Method(
        "gain_ratio",
        tr_later("Gain ratio"),
        ASSOCIATION,
        tr_later("Information gain without its liking for common terms. Favours rare, telling ones."),
        score=from_table(contingency.gain_ratio),
    ),
    Method(
        "dfs",
        "DFS",
        ASSOCIATION,
        tr_later("Favours terms that are common in one class and absent from the rest. Good for topics."),
        score=from_table(contingency.dfs),
    ),
    Method(
        "ece",
        tr_later("Expected cross entropy"),
        ASSOCIATION,
        tr_later("Like information gain, but only a term's presence counts. Suits sparse, short texts."),
        score=from_table(contingency.ece),
    ),
    Method(
        "bns",
        tr_later("Bi-normal separation"),
        ASSOCIATION,
        tr_later("Compares the term's rates on a normal scale. Try it when one class is much smaller."),
        score=from_table(contingency.bns),
    ),
    Method(
        "log_odds",
        tr_later("Log odds z-score"),
        ASSOCIATION,
        tr_later("The log odds ratio over its standard error. Lists terms that are reliably typical."),
        score=from_table(contingency.log_odds),
        own_parameters=(SMOOTHING,),
    ),
    Method(
        "odds_ratio",
        tr_later("Odds ratio"),
        ASSOCIATION,
        tr_later("Favours terms that nearly always mean one class, however rare. Needs many terms."),
        score=from_table(contingency.odds_ratio),
        own_parameters=(SMOOTHING,),
    ),
    Method(
        "wllr",
        "WLLR",
        ASSOCIATION,
        tr_later("The log likelihood ratio, weighted by the term's rate in the class. Good with few terms."),
        score=from_table(contingency.wllr),
        own_parameters=(SMOOTHING,),
    ),
    Method(
        "wfo",
        "WFO",
        ASSOCIATION,
        tr_later("Lets you set the balance between how common a term is and how one-sided."),
        score=from_table(contingency.wfo),
        own_parameters=(FREQUENCY_SHARE, SMOOTHING),
    ),
    Method(
        "mi",
        tr_later("Mutual information"),
        ASSOCIATION,
        tr_later("Pointwise: any term of one class only scores top. Raise the minimum document frequency."),
        score=from_table(contingency.mi),
    ),
    Method(
        "df",
        tr_later("Document frequency"),
        FREQUENCY,
        tr_later("The number of documents with the term. It ignores labels, so use it as a baseline."),
        score=from_table(contingency.df),
    ),
    Method(
        "tfidf",
        "TF-IDF",
        FREQUENCY,
        tr_later("The sum of the term's TF-IDF weights. It ignores labels, so use it as a baseline."),
        score=frequency.tfidf,
    ),
    Method(
        "rdc",
        "RDC",
        REPEATS,
        tr_later("Compares the classes at each count of the term. Suits long documents, such as news."),
        score=frequency.rdc,
    ),
    Method(
        "ntfidf",
        "NTF-IDF",
        REPEATS,
        tr_later("Counts titles and keywords more, and favours one class's steady terms. For pages and papers."),
        score=frequency.ntfidf,
        blend=frequency.blend_ntfidf,
        own_parameters=frequency.FIELD_WEIGHTS,
        weighting="ntfidf",
        reconstructed=True,
    ),
    Method(
        "cwstf",
        "CWSTF",
        TOGETHER,
        tr_later("How much a forest of trees relies on the term. Finds clear opinion words, but is slow."),
        score=forest.cwstf,
        own_parameters=(forest.TREES, forest.SIGMA),
        weighting="cwstf",
    ),
    Method(
        "mrmr",
        "mRMR",
        REDUNDANCY,
        tr_later("Information gain, less what the chosen terms already tell. Good for a short list."),
        select=redundancy.mrmr,
    ),
    Method(
        "cfs",
        "CFS",
        REDUNDANCY,
        tr_later("Builds a set of terms that go with the class but not with each other."),
        select=redundancy.cfs,
    ),
    Method(
        "mrdc",
        "MRDC",
        REDUNDANCY,
        tr_later("RDC, less the term's correlation with the chosen terms. Suits long documents."),
        select=redundancy.mrdc,
    ),
    Method(
        "drdc",
        "DRDC",
        REDUNDANCY,
        tr_later("RDC, with word vectors to pass over near-synonyms of the chosen terms."),
        select=redundancy.drdc,
        own_parameters=(redundancy.DISTANCE_WEIGHT, redundancy.VECTORS),
        reconstructed=True,
    ),
    Method(
        "cdcise",
        "CDCISE",
        SHORT_TEXTS,
        tr_later("Gives each class its own terms, by word distance and class evidence. For titles and many classes."),
        score=cooccurrence.cdcise,
        take_turns=True,
        own_parameters=(cooccurrence.WINDOW,),
        reconstructed=True,
    ),
    Method(
        "cise",
        "CISE",
        SHORT_TEXTS,
        tr_later("CDCISE with class evidence alone. Quicker, and shows what word distance adds."),
        score=from_table(cooccurrence.cise, by_class=True),
        take_turns=True,
        reconstructed=True,
    ),
    Method(
        "cdse",
        "CDSE",
        SHORT_TEXTS,
        tr_later("CDCISE with word distance alone. Shows what class evidence adds."),
        score=cooccurrence.cdse,
        take_turns=True,
        own_parameters=(cooccurrence.WINDOW,),
        reconstructed=True,
    ),
    Method(
        "tcse",
        "TCSE",
        SHORT_TEXTS,
        tr_later("CDSE with plain co-occurrence. Shows whether the distance between words matters."),
        score=cooccurrence.tcse,
        take_turns=True,
        own_parameters=(cooccurrence.WINDOW,),
        reconstructed=True,
    ),
]

METHODS = {method.name: method for method in _ROWS}


def with_formulas(formulas: Mapping[str, str]) -> dict[str, Method]:
    """The table, followed by a method for each of the analyst's expressions."""
    return METHODS | {name: formula_method(name, expression) for name, expression in formulas.items()}


def method_title(name: str) -> str:
    return tr(METHODS[name].title) if name in METHODS else name
