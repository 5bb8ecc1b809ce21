"""Entries with their evidence, suggestions, findings, and each term in context."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path

from PySide6.QtCore import QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtWidgets import QTabWidget

from termsift.gui.context_view import ContextView
from termsift.gui.lexicon.applying import Applier
from termsift.gui.lexicon.categories_page import CategoriesPage
from termsift.gui.lexicon.dialogs import ClassPolaritiesDialog
from termsift.gui.lexicon.discover_page import DiscoverPage
from termsift.gui.lexicon.entries_page import EntriesPage, ListsPage
from termsift.gui.lexicon.files import LexiconFiles
from termsift.gui.lexicon.health_page import HealthPage
from termsift.gui.lexicon.listing import Listing
from termsift.gui.lexicon.page import Page, SearchedPage
from termsift.gui.lexicon.suggestions_page import SuggestionsPage
from termsift.gui.lexicon.verdict_page import VerdictPage
from termsift.gui.screen import Screen
from termsift.gui.session import RESULT_TOPICS, Session
from termsift.gui.widgets.basics import add_action, button, panel, plain_tip, row, splitter
from termsift.language import tr
from termsift.storage.project.changes import Topic
from termsift.workflows.corpus.sentiment import READ_UNASKED
from termsift.workflows.lexicon.accuracy import measure_lexicon
from termsift.workflows.lexicon.evidence import examine
from termsift.workflows.lexicon.findings import Accuracy, Fault, Health
from termsift.workflows.lexicon.listing import list_entries
from termsift.workflows.lexicon.suggesting import offer_suggestions
from termsift.workflows.settings.class_polarities import ClassPolarities, find_class_polarities

_PAUSE_MILLISECONDS, _TURN_MILLISECONDS = 400, 30


class LexiconScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self._listing = Listing()
        self._health: Health | None = None
        self._class_polarities = ClassPolarities()
        self._accuracies: list[Accuracy] = []
        self._held: Page | None
        """Its first row's contexts wait for the worker that has read the documents, and spare another the reading."""
        fail = self.banner.fail
        self._lister, self._examiner, self._suggester = (session.job(self, fail) for _ in range(3))
        self._pause = QTimer(self, singleShot=True)
        self._pause.timeout.connect(self._examine_in_turn)

        self.entries, self.suggestions = EntriesPage(session), SuggestionsPage(session, self.suggest)
        self.findings, self.lists, self.verdict = HealthPage(session), ListsPage(session), VerdictPage(session)
        self.categories, self._applier = CategoriesPage(session), Applier(self)
        self.discover, self._held = DiscoverPage(session), self.entries
        self.files = LexiconFiles(self, self._show_conflicts, self._show_inactive)
        self.context, self.tabs = ContextView(session), QTabWidget(documentMode=True)
        self.tabs.tabBar().setDrawBase(False)
        self._titles = {
            self.entries: tr("Entries"),
            self.categories: tr("Categories"),
            self.suggestions: tr("Suggestions"),
            self.discover: tr("Discover"),
            self.findings: tr("Health"),
            self.lists: tr("Word lists"),
        }
        for page, title in self._titles.items():
            self.tabs.addTab(page, title)
            page.table.term_chosen.connect(partial(self._show_context, page))
            page.table.failed.connect(fail)
        self.tabs.addTab(self.verdict, tr("Does β help?"))
        tip = tr("Say which classes are positive and which negative")
        polarities = button(tr("Class polarities…"), self.choose_class_polarities, "link", tip=tip)
        self.tabs.setCornerWidget(panel(row(polarities, self.files.sources_button)))
        self.tabs.currentChanged.connect(self._turn_page)

        add_action(self, "", self._start_search, QKeySequence.StandardKey.Find)
        add_action(self, "", self.files.export, "Ctrl+E")
        add_action(self, "", self._run, "Ctrl+R")
        self.lay_out(
            tr("Lexicon"),
            splitter((self.tabs, 5), (self.context, 3), vertical=True),
            *self.files.buttons,
            self._applier.button,
            button(tr("Suggest"), self.suggest, "primary", tip=tr("Find new entries and corrections")),
        )
        self.setFocusProxy(self.entries.table)
        tip = tr(
            "The share of documents that the lexicon alone gets right, with positive, negative and any neutral ones "
            "counted equally."
        )
        self.subtitle.setToolTip(plain_tip(tip))

    def refresh(self, topics: frozenset[Topic]) -> None:
        project, overview = self.session.project, self.session.overview
        if topics & {Topic.LEXICON, Topic.LABELS}:
            self._lister.read(
                lambda: (Listing(list_entries(project)), find_class_polarities(project, overview.classes)),
                self._take_listing,
            )
        if not topics & {*RESULT_TOPICS, Topic.SETTINGS}:
            return
        self._examiner.cancel()
        if self._health is None:
            self.examine()
        elif overview.documents <= READ_UNASKED:
            self._pause.start(0 if self._held is self.suggestions else _PAUSE_MILLISECONDS)
        else:
            self.banner.stand(tr("The counts and findings are out of date."), action=(tr("Update"), self.examine))

    def take_files(self, paths: Sequence[Path]) -> bool:
        self.files.preview(paths)
        return True

    def examine(self) -> None:
        self.banner.stand("")
        self._examiner.compute(tr("Checking the lexicon"), partial(examine, self.session.project), self._take_health)

    def suggest(self) -> None:
        if self._class_polarities or self.session.overview.trainable_classes < 2:
            self._suggest(use_labels=True)
            return
        message = tr("Say under Class polarities… which classes are positive and negative, or suggest without labels.")
        self.banner.tell(message, "warning", (tr("Suggest without labels"), partial(self._suggest, use_labels=False)))

    def choose_class_polarities(self) -> None:
        if len(self.session.overview.classes) < 2:
            self.banner.tell(tr("Label some documents first"))
        else:
            ClassPolaritiesDialog(self.session, self, self._class_polarities).open()

    def _examine_in_turn(self) -> None:
        """The contexts are sought in the worker that has read the documents. Another would have to read them all."""
        if self.context.is_busy:
            self._pause.start(_TURN_MILLISECONDS)
        else:
            self.examine()

    def _show_conflicts(self) -> None:
        self.banner.dismiss()
        self.tabs.setCurrentWidget(self.findings)
        self.findings.show_only(Fault.CONFLICT)

    def _show_inactive(self) -> None:
        self.banner.dismiss()
        self.tabs.setCurrentWidget(self.entries)
        self.entries.filter.set_value("Inactive")
        self.entries.start_again()

    def _suggest(self, use_labels: bool) -> None:
        def tell(count: int) -> None:
            counts = self.session.overview
            few_labels = use_labels and counts.trainable_classes >= 2 and 2 * counts.unlabelled > counts.documents
            if count and counts.documents <= READ_UNASKED:
                self._held = self.suggestions
                self.context.show_term("")
            self.tabs.setCurrentWidget(self.suggestions)
            if few_labels and not count:
                self._suggest(use_labels=False)
                self.banner.tell(
                    tr("There are too few labels yet, so suggestions come from the entries that words appear with.")
                )
            elif few_labels and count < self.suggestions.top.value():
                more = tr("Suggest without labels"), partial(self._suggest, use_labels=False)
                self.banner.tell(tr("The unlabelled documents may give more suggestions."), action=more)
            elif not count:
                self.banner.tell(tr("No word leans one way by more than chance. Label or import more documents."))

        self.banner.dismiss()
        work = partial(offer_suggestions, self.session.project, self.suggestions.top.value(), use_labels)
        self._suggester.compute(tr("Looking for suggestions"), work, tell)

    def _run(self) -> None:
        (self.verdict.judge if self.tabs.currentWidget() is self.verdict else self.suggest)()

    def _take_listing(self, read: tuple[Listing, ClassPolarities]) -> None:
        self._listing, self._class_polarities = read
        self._show()

    def _take_health(self, health: Health) -> None:
        self._health = health
        self._show()
        if health.class_polarities:
            # Always on folds: a figure that follows every edit would soon be tuned to the test set.
            work = partial(measure_lexicon, self.session.project, replace(self.session.settings, on="folds"))
            self._examiner.compute(tr("Scoring by the lexicon"), work, self._take_accuracy)
        else:
            self._take_accuracy(None)

    def _take_accuracy(self, accuracy: Accuracy | None) -> None:
        if accuracy not in self._accuracies[-1:]:
            self._accuracies = [*self._accuracies[-1:], accuracy] if accuracy else []
        self._show_subtitle()
        if page := self._held:
            self._held = None
            self._show_context(page, page.table.current_term)

    def _show(self) -> None:
        found = len({each.key for each in self._health.findings if not each.is_minor}) if self._health else 0
        for page, count in (self.suggestions, len(self._listing.suggested)), (self.findings, found):
            self.tabs.setTabText(self.tabs.indexOf(page), self._titles[page] + (f" ({count:,})" if count else ""))
        self._show_subtitle()
        if isinstance(shown := self.tabs.currentWidget(), Page):
            shown.take(self._listing, self._health)

    def _show_subtitle(self) -> None:
        parts = [tr("Entries: {count:,}").format(count=self._listing.used)]
        if self._accuracies:
            now, before = self._accuracies[-1].balanced_accuracy, self._accuracies[0].balanced_accuracy
            name = tr("Three-way accuracy") if "neutral" in self._accuracies[-1].recall else tr("Balanced accuracy")
            figure = (
                tr("{name} on its own: {now:.1%}")
                if now == before
                else tr("{name} on its own: {now:.1%} (was {before:.1%})")
            )
            parts.append(figure.format(name=name, now=now, before=before))
        self.subtitle.setText(" · ".join(parts))

    def _turn_page(self) -> None:
        page = self.tabs.currentWidget()
        self.context.setVisible(isinstance(page, Page))
        self._show()
        self.setFocusProxy(page)
        page.setFocus()

    def _show_context(self, page: Page, term: str) -> None:
        is_unasked = page.table.current_row <= 0 and not self.entries.search.text()
        if page is self.tabs.currentWidget() and not (is_unasked and page is self._held):
            self.context.show_term(
                term, as_entry=page not in (self.lists, self.discover), scoped=page.table.scoped_entry
            )

    def _start_search(self) -> None:
        page = shown if isinstance(shown := self.tabs.currentWidget(), SearchedPage) else self.entries
        self.tabs.setCurrentWidget(page)
        page.search.setFocus()
        page.search.selectAll()
