"""One document at a time, a key for each class, and the queue that chooses the next."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QKeyEvent, QKeySequence

from termsift.gui.label.accept_dialog import AcceptDialog
from termsift.gui.label.adviser import Adviser
from termsift.gui.label.agreement_dialog import AgreementDialog
from termsift.gui.label.classes_dialog import ClassesDialog
from termsift.gui.label.controls import Field
from termsift.gui.label.hand_out_dialog import HandOutDialog
from termsift.gui.label.merge_dialog import MergeDialog
from termsift.gui.label.navigator import Navigator
from termsift.gui.label.sheet import Sheet
from termsift.gui.label.sidebar import LabelSidebar
from termsift.gui.screen import Screen
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import Choice, add_action, button, column, label, menu_button, panel, row
from termsift.gui.widgets.elided import ElidedLabel
from termsift.gui.widgets.empty import OrEmpty
from termsift.gui.widgets.fields import check_box
from termsift.gui.widgets.files import ask_file
from termsift.language import tr, tr_later
from termsift.storage.project.changes import Topic
from termsift.workflows.labelling.handing_out import last_hand_out
from termsift.workflows.labelling.merging import Merged
from termsift.workflows.labelling.queues import QUEUES, Queue

_NOTHING_LEFT = tr_later("Every document here is labelled or skipped")
_ENDS = {
    Queue.SEARCH: tr_later("No more unlabelled documents have these words"),
    Queue.FLAGGED: tr_later("No more flagged documents"),
    Queue.SKIPPED: tr_later("No more skipped documents"),
    Queue.MISTAKES: tr_later("The model disputes no more labels"),
    Queue.DISAGREEMENTS: tr_later("No more disagreements"),
    Queue.TEAM: tr_later("You have answered all that colleagues were asked"),
    Queue.TEST: tr_later("No test document is waiting for a label"),
}


class LabelScreen(Screen):
    def __init__(self, session: Session) -> None:
        super().__init__(session)
        self.navigator = navigator = Navigator(session, self)
        self.adviser = adviser = Adviser(navigator)
        self.sheet, self.sidebar = Sheet(navigator, adviser, self), LabelSidebar(session)
        self.page = OrEmpty(self.sheet)
        self.queue = Choice(
            tr("Queue"), [(tr(title), queue) for queue, (title, _) in QUEUES.items()], tr("Which documents come next.")
        )
        self.queue.set_tips(tr(help) for _, help in QUEUES.values())
        self.search, self.saved = Field(tr("Words to find, then Enter"), self), ElidedLabel()
        self.search.setFixedWidth(24 * GRID)
        self.search.hide()
        self.saved.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        tip = tr("Give each label to the other documents with the same text too")
        self.copies = check_box(tr("Label duplicates too"), tip)
        self.every_set = check_box(
            tr("Ask every label set"), tr("Answer all the questions about a document in one pass")
        )
        choices = self.queue, self.search, self.copies, self.every_set
        bar = row(label(tr("Queue"), "muted"), *choices, self.saved, stretch=self.saved)
        work = column(bar, self.page, spacing=2 * GRID, stretch=self.page)
        team = (
            (tr("Hand out a sample…"), self.hand_out),
            (tr("Merge labels…"), self.merge),
            (tr("Agreement…"), self.show_agreement),
        )
        self._team = menu_button(tr("Team"), team)
        actions = (
            self._team,
            button(tr("Accept guesses…"), self.accept_guesses, tip=tr("Label the rest where the model is confident")),
            button(tr("Classes…"), lambda: ClassesDialog(session, self).open()),
        )
        self.lay_out(tr("Label (verb)"), panel(row(work, self.sidebar, spacing=0, stretch=work)), *actions)
        # The focus rests on the screen itself: in a text field, an input method would swallow the keys.
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        for each in (
            *actions,
            self.queue,
            self.copies,
            self.every_set,
            self.label_sets.choice,
            self.page.action,
            self.banner.action,
        ):
            each.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        add_action(self, "", partial(self.open_queue, Queue.SEARCH), QKeySequence.StandardKey.Find)
        self.queue.activated.connect(lambda _: self.open_queue(Queue(str(self.queue.value()))))
        self.search.entered.connect(lambda words: navigator.in_turn(partial(navigator.open_queue, Queue.SEARCH, words)))
        self.copies.clicked.connect(lambda on: navigator.in_turn(partial(navigator.set_copies, on)))
        self.every_set.clicked.connect(lambda on: navigator.in_turn(partial(navigator.ask_every_set, on)))
        self.sidebar.queue_wanted.connect(self.open_queue)
        navigator.shown.connect(self._show)
        navigator.failed.connect(self._show)
        navigator.saved.connect(self._confirm)
        navigator.queue_opened.connect(self._show_queue)
        navigator.failed.connect(self.banner.fail)
        adviser.changed.connect(self._show)
        adviser.accuracy_found.connect(self.sidebar.show_accuracy)
        adviser.failed.connect(self.banner.fail)
        self._is_open = False
        self.every_set.hide()
        self.page.show_empty("", tr("Finding documents…"))

    def refresh(self, topics: frozenset[Topic]) -> None:
        self._team.setEnabled(self.has_documents())
        if not self._team.isEnabled():
            return
        self.body.show_content()
        if self._is_open:
            self.navigator.in_turn(self.navigator.look_again)
            self.adviser.follow(topics)
        else:
            self._is_open = True
            self.navigator.in_turn(self.navigator.open)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.sheet.press(event)

    def open_queue(self, queue: Queue) -> None:
        self.navigator.in_turn(partial(self.navigator.open_queue, queue, self.search.text() * (queue is Queue.SEARCH)))
        self.search.setVisible(queue is Queue.SEARCH)
        self.search.selectAll()
        (self.search if queue is Queue.SEARCH else self).setFocus()

    def accept_guesses(self) -> None:
        AcceptDialog(self.session, self).open()

    def hand_out(self) -> None:
        work = partial(last_hand_out, self.session.project)
        self.session.job(self, self.banner.fail).read(work, lambda last: HandOutDialog(self, last).open())

    def show_agreement(self) -> None:
        dialog = AgreementDialog(self)
        dialog.settling_wanted.connect(partial(self.open_queue, Queue.DISAGREEMENTS))
        dialog.open()

    def merge(self) -> None:
        def tell(merged: Merged) -> None:
            review = tr("Settle the disagreements"), partial(self.open_queue, Queue.DISAGREEMENTS)
            kind = "warning" if merged.unmatched or merged.ambiguous or merged.new_names else "note"
            self.banner.tell(merged.summary, kind, review if merged.disputed else None)

        if path := ask_file(self, tr("Merge a colleague's labels"), self.session.project.path.parent):
            dialog = MergeDialog(self.session, self, path)
            dialog.merged.connect(tell)
            dialog.open()

    def _show_queue(self) -> None:
        place = self.navigator.place
        self.queue.set_value(place.queue)
        self.subtitle.setText(tr(QUEUES[place.queue][1]))
        self.search.setVisible(place.queue is Queue.SEARCH)
        if not self.search.hasFocus():
            self.search.setText(place.words)

    def _show(self) -> None:
        place, card = self.navigator.place, self.navigator.card
        self.copies.setChecked(place.copies)
        self.every_set.setChecked(place.every_set)
        self.every_set.setVisible(len(self.session.overview.label_sets) > 1 and not place.queue.is_of_one_set)
        if card:
            self.sheet.show_card(card)
            self.page.show_content()
        elif self.adviser.is_searching or self.navigator.is_moving:
            self.page.show_empty("", tr("Finding documents…"))
        else:
            after = Queue.MISTAKES if place.queue is Queue.INFORMATIVE else Queue.INFORMATIVE
            onwards = tr("Check for mistakes") if after is Queue.MISTAKES else tr("Label the most informative")
            problem = self.adviser.queue_problem
            title = "" if problem else tr(_ENDS.get(place.queue, _NOTHING_LEFT))
            advice = problem or (tr("Press ← to go back.") if place.at else "")
            self.page.show_empty(title, advice, (onwards, partial(self.open_queue, after)))

    def _confirm(self, document_id: int, name: str) -> None:
        self.saved.setText("✓ " + tr("Saved: document {id} is {label}").format(id=document_id, label=name))
