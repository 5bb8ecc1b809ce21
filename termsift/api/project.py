"""A project, with the workflows as methods. Each gives what its command prints with `--json`."""

import json
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, Literal, TypeAlias

from termsift.api.handle import ProjectHandle
from termsift.api.inputs import AnyPath, Texts, as_flags, checked_columns, checked_label, checked_texts
from termsift.engine.arrays import Ints
from termsift.engine.selection.sizes import parse_size
from termsift.problems import Problem
from termsift.storage.formats.readers.layouts import ColumnChoices
from termsift.storage.formats.readers.lexicons.words import LexiconOptions
from termsift.storage.formats.readers.table import ReadOptions
from termsift.storage.formats.writers.tables import write_table
from termsift.storage.formats.writers.targets import writing_for
from termsift.storage.project import file
from termsift.storage.project.documents import read_documents
from termsift.workflows.corpus import importing, label_sets
from termsift.workflows.corpus.conditions import parse_condition
from termsift.workflows.corpus.overview import overview_of_sets
from termsift.workflows.corpus.query import EVERYTHING, Query, select_documents
from termsift.workflows.corpus.texts import stream
from termsift.workflows.evaluation.curves import evaluate
from termsift.workflows.explore import exploring
from termsift.workflows.explore.totals import view_of_totals
from termsift.workflows.explore.view import By, Measure, Subject
from termsift.workflows.features.ranking import rank
from termsift.workflows.labelling.accuracy import accuracy_beside_folds
from termsift.workflows.labelling.editing import assign_labels
from termsift.workflows.lexicon import categories, editing, suggesting
from termsift.workflows.lexicon.importing import LexiconFile, import_lexicons
from termsift.workflows.lexicon.listing import list_entries
from termsift.workflows.models.search import TrainingRequest
from termsift.workflows.models.training import train
from termsift.workflows.results import corpus, curves, explore, headline, lexicon, training
from termsift.workflows.settings.class_polarities import UNSAID
from termsift.workflows.settings.flags import names_given, with_flags
from termsift.workflows.settings.schema import Settings, load_settings

Json: TypeAlias = dict[str, Any]
OneOrMore: TypeAlias = str | Sequence[str]


class Project(ProjectHandle):
    """A project file, on one of its label sets. It holds nothing open, and each change is one step of undo.

    `where` and `search` choose documents as the flags of those names do. `**settings` are the flags and `--set` keys of
    the command, such as `min_df=3` or `methods=["chi", "ig"]`, and hold for that call only.
    """

    def import_files(
        self,
        *paths: AnyPath,
        text: str | None = None,
        label: OneOrMore = (),
        multi_label: OneOrMore = (),
        label_map: Mapping[object, str] | None = None,
        label_set: str | None = None,
        test: bool = False,
        hold_out: float = 0.0,
        seed: int = 0,
        format: str | None = None,
        encoding: str | None = None,
        sheet: str | None = None,
        again: bool = False,
    ) -> Json:
        """Adds the documents of files or folders. Columns that are not named are guessed."""
        if not paths:
            raise Problem("Give a file to import.")
        if not 0 <= hold_out < 1:
            raise Problem(f"hold_out is a share, such as 0.2, and not {hold_out}.")
        first, *more = dict.fromkeys(_several(label) + _several(multi_label)) or [None]
        columns = ColumnChoices(
            None if text is None else str(text),
            first,
            label_map=tuple((str(value), name) for value, name in (label_map or {}).items()),
            more_labels=tuple(filter(None, more)),
            multi_labels=_several(multi_label),
            label_set=label_set,
        )
        read = ReadOptions(format, encoding, sheet)
        sources = [importing.Source(Path(path), read, columns, test, again) for path in paths]
        imported = importing.import_files(self.path, sources, hold_out, seed)
        return self.info() | _plain(corpus.imported_json(imported))

    def import_table(self, table: Any, **options: Any) -> Json:
        """Adds a DataFrame, or columns such as `{"text": texts, "label": labels}`, as `import_files` adds a file."""
        columns = checked_columns(table)
        if not any(columns.values()):
            raise Problem("The table has no rows.")
        # As a file, it is read by the same rules as any other, and is known again if the same code runs twice.
        with TemporaryDirectory() as folder:
            write_table(path := Path(folder, "table"), list(columns), zip(*columns.values(), strict=True), "jsonl")
            return self.import_files(path, format="json", encoding="utf-8", **options)

    def info(self, *, where: OneOrMore = (), search: str = "") -> Json:
        """The numbers of documents and of labels, in every label set."""
        return _plain(corpus.overview_json(overview_of_sets(self._file, self._chosen(where, search))))

    def documents(self, *, where: OneOrMore = (), search: str = "") -> list[Json]:
        """Each with its `id`, `text`, `label`, `label_origin`, `test`, `source_id` and imported `columns`."""
        ids = select_documents(self._file, _query(where, search))
        return list(map(corpus.document_json, stream(self._file, ids, read_documents)))

    def label(self, labels: Mapping[int, Any], *, duplicates: bool = False) -> int:
        """Sets labels by id, and gives their number. A new name makes a class, a list is several, None unlabels."""
        names = {int(key): checked_label(key, name) for key, name in labels.items()}
        return assign_labels(self._file, names, copies=duplicates)

    def on(self, label_set: str) -> "Project":
        """The same project, on the label set of this name."""
        return Project(label_sets.on_label_set(self._file, label_set))

    def add_label_set(self, name: str, *, multi: bool = False, column: str | None = None) -> "Project":
        """The project on a new label set, which is empty or takes its labels from an imported column."""
        return Project(self._file.on(label_sets.new_label_set(self._file, name, multi, column).id))

    def undo(self) -> str | None:
        """Undoes the latest change, whoever made it, and says what that was."""
        return step.description if (step := self._file.undo()) else None

    def rank(
        self,
        method: str | None = None,
        top: int | None = None,
        *,
        only_class: str = "",
        by: str | None = None,
        where: OneOrMore = (),
        search: str = "",
        **settings: Any,
    ) -> list[Json]:
        """The terms of the training documents, the best first."""
        top, only = None if top is None else _count("top", top), self._chosen(where, search)
        chosen = self._settings({"method": method, **settings})
        ranked = rank(self._file, chosen, top, only_class, only=only, by=By.parse(by) if by else None)
        return list(map(vars, ranked.features(top)))

    def evaluate(self, **settings: Any) -> Json:
        """Accuracy against the number of terms, with intervals and tests between methods."""
        return _plain(curves.evaluation_json(evaluate(self._file, self._settings(settings))) | self._headline())

    def train(self, path: AnyPath, *, size: int | str = "auto", labelled_only: bool = False, **settings: Any) -> Json:
        """Chooses on folds the settings that are not given, and saves a model for `load_model`."""
        settings.setdefault("classifiers", settings.pop("classifier", None))
        wanted, given = None if size == "auto" else parse_size(size), names_given(as_flags(settings))
        with writing_for(self._file):
            trained = train(
                self._file, TrainingRequest(self._settings(settings), given, wanted, not labelled_only), Path(path)
            )
        return _plain(training.trained_json(trained) | self._headline())

    def explore(
        self,
        of: Literal["labels", "sentiment", "categories"] | None = None,
        by: OneOrMore = (),
        *,
        measure: str | None = None,
        where: OneOrMore = (),
        search: str = "",
    ) -> Json:
        """Shares with their intervals, by up to two columns, such as `by=["shop", "date:month"]`."""
        _check_choice("of", of, Subject)
        _check_choice("measure", measure, Measure)
        view = view_of_totals(self._file, of)
        view = replace(
            view,
            by=tuple(map(By.parse, _several(by))),
            measure=Measure(measure or view.measure),
            query=_query(where, search),
        )
        return _plain(explore.explored_json(exploring.explore(self._file, view)))

    def lexicon(self) -> list[Json]:
        """Every entry, the project's own first."""
        return list(map(lexicon.entry_json, list_entries(self._file)))

    def import_lexicon(self, *paths: AnyPath, polarity: Literal["positive", "negative"] | None = None) -> Json:
        """Merges lexicon files. `polarity` is for a plain list of words."""
        _check_choice("polarity", polarity, ("positive", "negative"))
        options = LexiconOptions({"positive": 1, "negative": -1}.get(polarity or ""))
        result = import_lexicons(self._file, [LexiconFile(Path(path), options) for path in paths])
        return _plain(lexicon.lexicon_import_json(result))

    def set_sentiment(self, terms: OneOrMore, strength: float) -> None:
        """Adds or changes entries. `strength` runs from -4 to 4, and 0 is neutral."""
        editing.set_strength(self._file, _several(terms), strength)

    def add_to_category(self, name: str, terms: OneOrMore) -> None:
        categories.add_to_category(self._file, _several(terms), name)

    def suggest(self, top: int = 100) -> list[Json]:
        """Opinion words that the documents suggest. Nothing is added to the lexicon."""
        return lexicon.suggestions_json(suggesting.suggest(self._file, _count("top", top), UNSAID, True))

    def score(self, texts: Texts) -> list[Json]:
        """Each text's score by the project's lexicon, with its hits. `LexiconScorer` is quicker for many texts."""
        return lexicon.scores_json(self._file, [text for text, _ in checked_texts(texts)])

    def _settings(self, given: Mapping[str, Any]) -> Settings:
        return with_flags(load_settings(self._file), as_flags(given))

    def _chosen(self, where: OneOrMore, search: str) -> Ints | None:
        return None if (query := _query(where, search)) == EVERYTHING else select_documents(self._file, query)

    def _headline(self) -> Json:
        measured = accuracy_beside_folds(self._file, load_settings(self._file))
        return headline.headline_json(measured) if measured else {}


def open_project(path: AnyPath, *, create: bool = False, label_set: str | None = None) -> Project:
    """With `create`, a missing file becomes a new project."""
    return Project(label_sets.on_label_set(file.Project.open(Path(path), create=create), label_set))


def _several(given: Iterable[str] | int) -> tuple[str, ...]:
    """A number is the name of a column in a DataFrame that was read without a header."""
    return (str(given),) if isinstance(given, str | int) else tuple(map(str, given))


def _check_choice(name: str, given: str | None, choices: Iterable[str]) -> None:
    if given is not None and given not in (known := list(choices)):
        raise Problem(f"{name} is one of {', '.join(known)}, and not {given}.")


def _query(where: OneOrMore, search: str) -> Query:
    return Query(search, tuple(map(parse_condition, _several(where))))


def _count(name: str, given: int) -> int:
    if given < 1 or given != int(given):
        raise Problem(f"{name} must be a whole number from 1, not {given}.")
    return int(given)


def _plain(result: Json) -> Json:
    """Without tuples, enums and numpy's numbers."""
    plain: Json = json.loads(json.dumps(result))
    return plain
