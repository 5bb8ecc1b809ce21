"""A model to and from its file."""

import math
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import asdict, dataclass
from pathlib import Path
from typing import IO, Any

import numpy as np

from termsift.engine.arrays import Ints
from termsift.engine.classifiers.neighbours import Neighbours
from termsift.engine.classifiers.table import CLASSIFIERS, Fitted, Linear
from termsift.engine.lexicon.entries import Entries, Entry, Kind, Lexicon, Origin
from termsift.engine.lexicon.matcher import Matcher
from termsift.engine.matrices import sparse
from termsift.engine.multilabel import OneVsRest
from termsift.engine.pipeline import Pipeline
from termsift.engine.predictor import Predictor
from termsift.engine.statistics.decisions import DecisionRule
from termsift.engine.statistics.quantification import HeldOutErrors
from termsift.engine.text.cuts import LONGEST_PATTERN, MOST_PATTERNS
from termsift.engine.text.settings import FORMS, SEGMENTERS, TERM_KINDS, TermRules, Tokenizer
from termsift.engine.weighting.table import WEIGHTINGS
from termsift.engine.weighting.weights import Weights
from termsift.storage.formats.model_files import Arrays, open_model_file, write_model_file
from termsift.workflows.corpus.text_columns import TextColumns
from termsift.workflows.models.card import Basis, KnownClass, ModelCard, Score

Json = Mapping[str, Any]
_ERROR_PARTS = "sizes", "means", "spread"


@dataclass(frozen=True)
class SavedModel:
    card: ModelCard
    predictor: Predictor
    """Its labels are places in the card's classes."""
    text_columns: TextColumns = ()
    errors: tuple[HeldOutErrors, ...] = ()
    """What corrects the shares of a file, if they could be measured fairly."""


def save_model(saved: SavedModel, file: Path | IO[bytes]) -> None:
    predictor, model = saved.predictor, saved.predictor.model
    matcher, rules = predictor.pipelines[0].weights.matcher, predictor.rules
    description: dict[str, Any] = {
        "card": asdict(saved.card),
        "text_columns": saved.text_columns,
        "cutting": asdict(predictor.tokenizer),
        "rules": {
            name: sorted(value) if isinstance(value, frozenset) else value for name, value in vars(rules).items()
        },
        "lexicon": matcher and _lexicon_json(matcher.lexicon),
        "sharpness": predictor.inverse_temperature,
        "terms": list(predictor.terms),
    }
    arrays: dict[str, Any] = {"keys": predictor.keys}
    if saved.errors:
        arrays |= {f"error_{name}": np.stack([getattr(each, name) for each in saved.errors]) for name in _ERROR_PARTS}
    if isinstance(model, Pipeline):
        own, own_arrays = _pipeline_parts(model)
        write_model_file(file, description | own, arrays | own_arrays)
        return
    rule, parts = model.rule, [_pipeline_parts(each) for each in model.pipelines]
    description |= {"at_least_one": rule.at_least_one, "labels": [own for own, _ in parts]}
    arrays |= {"rule": rule.weights, "thresholds": rule.thresholds, "trust": rule.trust}
    for label, (pipeline, (_, own_arrays)) in enumerate(zip(model.pipelines, parts, strict=True)):
        own_arrays["columns"] = pipeline.columns.astype(np.int32)
        arrays |= {f"{label}/{name}": array for name, array in own_arrays.items()}
    write_model_file(file, description, arrays)


def _pipeline_parts(model: Pipeline) -> tuple[dict[str, Any], dict[str, Any]]:
    """What goes into the description, and the arrays."""
    weights, fitted = model.weights, model.fitted
    description: dict[str, Any] = {
        "weighting": {"local": weights.local, "normalise": weights.normalise, "values": dict(weights.values)}
    }
    arrays: dict[str, Any] = {"factors": weights.factors, "classes": model.classes}
    if isinstance(fitted, Linear):
        arrays |= {"weights": fitted.weights, "intercepts": fitted.intercepts}
    else:
        postings = fitted.postings
        description["neighbours"] = fitted.k
        arrays |= {"values": postings.data, "documents": postings.indices, "starts": postings.indptr}
        arrays["labels"] = fitted.labels
    return description, arrays


def load_model(path: Path) -> SavedModel:
    """Checks every part, because the compiled loops trust the arrays that they are given."""
    with open_model_file(path) as (stored, arrays):
        description = _upgraded(stored)
        card, terms = _card(description["card"]), _texts(description["terms"])
        keys = _array(arrays, "keys", np.uint64, len(terms))
        _require(len(np.unique(keys)) == len(keys))
        matcher = Matcher(_lexicon(description["lexicon"])) if description["lexicon"] else None
        model: Pipeline | OneVsRest
        if card.multi:
            model = _one_vs_rest(description, arrays, len(terms), len(card.classes), matcher)
        else:
            model = _pipeline(description, arrays, np.arange(len(terms)), len(card.classes), matcher)
            _require(len(model.classes) > 1)
        tokenizer = _tokenizer(description["cutting"])
        rules, inverse_temperature = _rules(description["rules"]), _number(description["sharpness"])
        _require(inverse_temperature > 0)
        predictor = Predictor(tokenizer, rules, terms, keys, model, inverse_temperature)
        predictor.predict([("a", (("title", "a"),))])  # asks the weighting for every value that it needs
        columns = tuple((str(name), str(role)) for name, role in description.get("text_columns", ()))
        return SavedModel(card, predictor, columns, _errors(arrays, model) if "error_sizes" in arrays else ())


def _errors(arrays: Arrays, model: Pipeline | OneVsRest) -> tuple[HeldOutErrors, ...]:
    count, rivals = (1, len(model.classes)) if isinstance(model, Pipeline) else (len(model.pipelines), 2)
    sizes = _array(arrays, "error_sizes", np.float64, count, rivals)
    means, spreads = (_array(arrays, f"error_{name}", np.float64, count, rivals, rivals) for name in _ERROR_PARTS[1:])
    _require(
        sizes.min() >= 0 and np.abs([means, spreads]).max() <= 1.001 and np.linalg.eigvalsh(spreads).min() > -1e-10
    )
    return tuple(map(HeldOutErrors, sizes, means, spreads))


def _pipeline(description: Json, arrays: Arrays, columns: Ints, known: int, matcher: Matcher | None) -> Pipeline:
    classes = _array(arrays, "classes", np.int32, len(arrays["classes"]))
    _require(len(np.unique(classes)) == len(classes) and classes.min() >= 0 and classes.max() < known)
    weights = _weights(description["weighting"], _array(arrays, "factors", np.float64, len(columns)), matcher)
    fitted = _fitted(description, arrays, len(columns) + len(weights.lexicon_columns), len(classes))
    return Pipeline(columns, weights, fitted, classes)


def _one_vs_rest(description: Json, arrays: Arrays, terms: int, classes: int, matcher: Matcher | None) -> OneVsRest:
    by_label: defaultdict[str, dict[str, Any]] = defaultdict(dict)
    for name, array in arrays.items():
        label, _, part = name.rpartition("/")
        by_label[label][part] = array
    pipelines = []
    for number in range(classes):
        own = by_label[str(number)]
        columns = _array(own, "columns", np.int64, len(own["columns"]))
        _require(len(np.unique(columns)) == len(columns) and columns.min() >= 0 and columns.max() < terms)
        pipelines.append(_pipeline(description["labels"][number], own, columns, 2, matcher))
    weights, thresholds = (
        _array(arrays, "rule", np.float64, classes, 3),
        _array(arrays, "thresholds", np.float64, classes),
    )
    _require(thresholds.min() > 0)
    rule = DecisionRule(weights, thresholds, bool(description["at_least_one"]), _array(arrays, "trust", np.float64, 2))
    return OneVsRest(tuple(pipelines), rule)


def _upgraded(stored: Json) -> Json:
    """The description in today's format. Format 1 read text in one way only, which it therefore did not record."""
    if stored["version"] > 1:
        return stored
    return {
        **stored,
        "card": {
            **stored["card"],
            "classes": [{**each, "words": []} for each in stored["card"]["classes"]],
            "multi": False,
            "documents": sum(each["documents"] for each in stored["card"]["classes"]),
        },
        "cutting": {**stored["cutting"], "cut": [], "tidies": False},
        "rules": {"banned": [], **stored["rules"], "links": True, "parts_of_speech": [], "simplified": False},
        "lexicon": stored["lexicon"] and {**stored["lexicon"], "contextual": [], "rules": 1},
    }


def _card(stored: Json) -> ModelCard:
    def score(of: Json, basis: Basis) -> Score:
        f1 = [_number(of[name]) for name in ("micro_f1", "macro_f1") if stored["multi"]]
        _require(0 <= of["accuracy"] <= 1 <= of["documents"])
        return Score(of["accuracy"], int(of["documents"]), Basis(of.get("basis", basis)), *f1)

    _require(
        isinstance(stored["method"], str) and stored["weighting"] in WEIGHTINGS and stored["classifier"] in CLASSIFIERS
    )
    known = tuple(
        KnownClass(str(each["name"]), int(each["colour"]), int(each["documents"]), _texts(each["words"]))
        for each in stored["classes"]
    )
    _require(stored["documents"] > 0)
    names = stored["method"], stored["weighting"], stored["classifier"]
    tested = stored["test_score"] and score(stored["test_score"], Basis.TEST)
    scores = score(stored["score"], Basis.FOLDS), tested or None
    return ModelCard(*names, int(stored["size"]), known, *scores, int(stored["documents"]), bool(stored["multi"]))


def _tokenizer(stored: Json) -> Tokenizer:
    kept_whole, cut = _texts(stored["kept_whole"]), _texts(stored["cut"])
    _require(stored["segmenter"] in SEGMENTERS and len(cut) <= MOST_PATTERNS)
    _require(all(len(pattern) <= LONGEST_PATTERN for pattern in cut))
    return Tokenizer(stored["segmenter"], kept_whole, cut, bool(stored["tidies"]))


def _rules(stored: Json) -> TermRules:
    _require(stored["kind"] in TERM_KINDS and stored["forms"] in FORMS)
    listed = "stop_words", "protected", "banned", "parts_of_speech"
    lists: dict[str, Any] = {name: frozenset(_texts(stored[name])) for name in listed}
    switches: dict[str, Any] = {name: bool(stored[name]) for name in ("drop_digits", "links", "simplified")}
    return TermRules(stored["kind"], forms=stored["forms"], min_length=int(stored["min_length"]), **lists, **switches)


def _weights(stored: Json, factors: Any, matcher: Matcher | None) -> Weights:
    values = {name: _number(value) for name, value in stored["values"].items()}
    _require(all(value >= 0 for value in values.values()))
    return Weights(stored["local"], factors, bool(stored["normalise"]), values, matcher)


def _fitted(description: Json, arrays: Arrays, width: int, classes: int) -> Fitted:
    if "neighbours" not in description:
        weights = _array(arrays, "weights", np.float32, width, classes)
        return Linear(weights, _array(arrays, "intercepts", np.float32, classes))
    labels = _array(arrays, "labels", np.int32, len(arrays["labels"]))
    starts = _array(arrays, "starts", np.int32, width + 1)
    values, documents = (
        _array(arrays, *each, starts[-1]) for each in (("values", np.float32), ("documents", np.int32))
    )
    postings, k = sparse(values, documents, starts, len(labels)), int(description["neighbours"])
    postings.check_format()
    (allowed,) = CLASSIFIERS["knn"].parameters
    _require(allowed.low <= k <= allowed.high and labels.min() >= 0 and labels.max() < classes)
    return Neighbours(postings, labels, classes, k)


def _lexicon_json(lexicon: Lexicon) -> Json:
    """Only what the matcher reads: the analyst's notes stay in the project."""
    return {
        "entries": [(entry.term, entry.strength, entry.kind, entry.origin) for entry in lexicon.entries],
        "negators": lexicon.negators,
        "degree_words": lexicon.degree_words,
        "rejected": sorted(lexicon.rejected),
        "contextual": [(entry.term, entry.strength, entry.beside) for entry in lexicon.contextual],
        "rules": lexicon.rules,
    }


def _lexicon(stored: Json) -> Lexicon:
    return Lexicon(
        Entries.of(
            Entry(term, _number(value), Kind(kind), Origin(origin)) for term, value, kind, origin in stored["entries"]
        ),
        _texts(stored["negators"]),
        tuple((term, _number(degree)) for term, degree in stored["degree_words"]),
        frozenset(_texts(stored["rejected"])),
        Entries.of(Entry(term, _number(value), beside=beside) for term, value, beside in stored["contextual"]),
        rules=int(stored["rules"]),
    )


def _array(arrays: Arrays, name: str, kind: type[np.generic], *shape: int) -> Any:
    array = arrays[name].astype(kind, order="C", casting="same_kind")
    _require(array.shape == shape and bool(np.isfinite(array).all()))
    return array


def _texts(stored: list[Any]) -> tuple[str, ...]:
    _require(set(map(type, stored)) <= {str})
    return tuple(stored)


def _number(stored: float) -> float:
    _require(math.isfinite(stored))
    return float(stored)


def _require(holds: bool) -> None:
    if not holds:
        raise ValueError("the parts of the model do not fit together")
