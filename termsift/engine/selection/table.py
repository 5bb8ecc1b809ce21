"""Every selection method. The window's controls, the command's help and the contract test all read this table."""

from termsift.engine.parameters import Parameter
from termsift.engine.selection import contingency
from termsift.engine.selection.contingency import from_table
from termsift.engine.selection.method import Method
from termsift.engine.selection.sift import sift
from termsift.language import tr_later

FREQUENCY = tr_later("Frequency")
ASSOCIATION = tr_later("Association with a class")

ALPHA = Parameter(
    "alpha", tr_later("α mix"), tr_later("The share of information gain in the mix; the rest is χ²."), 0.5
)

_ROWS = [
    Method(
        "sift",
        "Sift",
        tr_later("Terms chosen together"),
        tr_later("Drops the terms that a classifier can best do without. Usually the most accuracy for each term."),
        select=sift,
        weighting="nb_ratio",
        terms="rich",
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
        "df",
        tr_later("Document frequency"),
        FREQUENCY,
        tr_later("The number of documents with the term. It ignores labels, so use it as a baseline."),
        score=from_table(contingency.df),
    ),
]

METHODS = {method.name: method for method in _ROWS}
