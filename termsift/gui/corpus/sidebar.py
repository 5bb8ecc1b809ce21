"""Class balance, the test set and the text settings."""

from functools import partial

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QLayout

from termsift.engine.arrays import Ints
from termsift.engine.text.parts_of_speech import PARTS_OF_SPEECH
from termsift.gui.corpus.cut_editor import CutEditor
from termsift.gui.corpus.dialogs import StopListEditor
from termsift.gui.screen import View
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import button, column, form, label, row, scrolling
from termsift.gui.widgets.bound import bound_check, bound_choice, bound_number, bound_several
from termsift.gui.widgets.class_bars import BAR_HEIGHT, ClassBars
from termsift.gui.widgets.fields import share_box
from termsift.language import tr
from termsift.storage.project.changes import Topic
from termsift.storage.project.queries import Filter
from termsift.workflows.corpus.holdout import hold_out
from termsift.workflows.corpus.overview import Overview, overview

_MOST_BARS = 14
"""More classes scroll on their own, so that the settings stay within reach."""


class CorpusSidebar(View):
    filter_wanted = Signal(Filter)

    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._counter, self._heading = session.job(self), label(tr("Classes"), "heading")
        self.bars = ClassBars(tr("Classes"), self._show_class)
        self._classes = scrolling(column(self.bars))
        self._test = label(
            role="muted",
            wrap=True,
            tip=tr("Folds are parts of the training documents. Each in turn is left out and guessed."),
        )
        self._share = share_box()
        explanation = tr("Set this share of each class aside at random, in place of the present test set.")
        self.hold_out = button(tr("Hold out"), lambda: self._hold_out(self._share.value() / 100), tip=explanation)
        self._clear = button(tr("Clear"), lambda: self._hold_out(0), "link", tip=tr("Use every document for training"))
        self._cuts = label(tip=tr("Leave out a part of each text, such as a shop's reply or a signature."))
        sections = column(
            column(
                row(self._heading, None, button(tr("Edit…"), self.edit_classes, "link")),
                self._classes,
                spacing=0,
            ),
            column(
                row(label(tr("Test set"), "heading"), None, self._clear),
                self._test,
                row(self._share, self.hold_out),
                spacing=4,
            ),
            self._text_settings(),
            None,
            spacing=GRID + 4,
        )
        sections.setContentsMargins(2 * GRID, 0, 4, 0)
        self.setLayout(column(scrolling(sections, 36 * GRID)))

    def refresh(self, topics: frozenset[Topic]) -> None:
        counts = self.session.overview
        self._clear.setEnabled(bool(counts.test))
        held = tr("Documents kept out of every ranking and model: {count:,}.").format(count=counts.test)
        self._test.setText(held if counts.test else tr("None. Accuracy is measured on folds."))
        patterns = len(self.session.settings.cut)
        self._cuts.setText(tr("Patterns cut: {count}").format(count=patterns) if patterns else tr("No text is cut"))

    def show_documents(self, ids: Ints | None) -> None:
        """Those that the filter shows, or None for all."""
        if ids is None:
            self._counter.cancel()
            self._show_counts(self.session.overview)
        else:
            self._counter.read(partial(overview, self.session.project, ids), self._show_counts)

    def _show_counts(self, counts: Overview) -> None:
        self.bars.show_classes(counts.classes, counts.class_sizes, counts.unlabelled, counts.documents)
        self._classes.setFixedHeight(min(self.bars.maximumHeight(), _MOST_BARS * BAR_HEIGHT))
        is_filtered = counts.documents < self.session.overview.documents
        self._heading.setText(tr("Classes of those shown") if is_filtered else tr("Classes"))

    def edit_classes(self) -> None:
        from termsift.gui.label.classes_dialog import ClassesDialog

        ClassesDialog(self.session, self).open()

    def edit_stop_words(self) -> None:
        StopListEditor(self.session, self).open()

    def edit_cuts(self) -> None:
        CutEditor(self.session, self).open()

    def _text_settings(self) -> QLayout:
        session = self.session
        stop = bound_check(session, "stop_words", tr("Drop stop words"), tr("Leave out words such as “the” and “的”."))
        cap = bound_number(session, "max_terms", 0, 10**7, tr("Keep only this many of the commonest terms."))
        cap.setSpecialValueText(tr("No limit"))
        cap.setSingleStep(1000)
        segmenters = [(tr("rjieba (fast)"), "rjieba"), ("jieba", "jieba")]
        forms = [(tr("As written"), "exact"), (tr("Stems"), "stem"), (tr("Lemmas"), "lemma")]
        tips = {
            "segmenter": tr("Both cut Chinese almost alike. jieba is slower, and gives the papers' exact cuts."),
            "forms": tr("Stems and lemmas count “loved” and “loves” as one term."),
            "min_length": tr("Drop English words with fewer letters. Chinese words are never dropped for being short."),
            "min_df": tr("Drop terms that are in fewer training documents than this."),
            "max_df": tr("Drop terms that are in a larger share of the training documents than this."),
            "links": tr("Each link, @name and repost mark is then one term. Otherwise they are left out."),
            "protect": tr("Keep negators, degree words and lexicon words even when a stop list has them."),
        }
        parts = {name: tr(title) for name, title in PARTS_OF_SPEECH.items()}
        tip = tr("Keep only these kinds of Chinese word, such as nouns for topics or adjectives for opinions.")
        self.parts_of_speech = bound_several(session, "parts_of_speech", parts, tr("All"), tip)
        return column(
            label(tr("Text settings"), "heading"),
            row(stop, None, button(tr("Edit…"), self.edit_stop_words, "link")),
            bound_check(session, "protect_sentiment", tr("Always keep sentiment words"), tips["protect"]),
            bound_check(session, "drop_digits", tr("Drop numbers"), tr("Leave out words that start with a digit.")),
            bound_check(session, "links", tr("Count links and @names"), tips["links"]),
            row(self._cuts, None, button(tr("Cut text…"), self.edit_cuts, "link")),
            form(
                (tr("Chinese words"), bound_choice(session, "segmenter", segmenters, tips["segmenter"])),
                (tr("Parts of speech"), self.parts_of_speech),
                (tr("English words"), bound_choice(session, "forms", forms, tips["forms"])),
                (tr("Fewest letters"), bound_number(session, "min_length", 1, 50, tips["min_length"])),
                (tr("Fewest documents"), bound_number(session, "min_df", 1, 10**6, tips["min_df"])),
                (tr("Most documents"), bound_number(session, "max_df", 1, 100, tips["max_df"], percent=True)),
                (tr("Most terms"), cap),
            ),
            spacing=6,
        )

    def _hold_out(self, share: float) -> None:
        session, settings = self.session, self.session.settings
        session.change(session.in_bulk(partial(hold_out, session.project, share, settings.seed, settings.group_by)))

    def _show_class(self, place: int) -> None:
        classes = self.session.overview.classes
        self.filter_wanted.emit(Filter(class_id=classes[place].id) if place < len(classes) else Filter(labelled=False))
