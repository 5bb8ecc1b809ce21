"""The lists that the lexicon is made of, to switch off or remove."""

from collections.abc import Callable
from functools import partial

from PySide6.QtWidgets import QWidget

from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import button, label
from termsift.gui.widgets.dialog import Dialog, Question
from termsift.gui.widgets.elided import short
from termsift.gui.widgets.table import Column, Table, muted
from termsift.language import tr
from termsift.workflows.lexicon import sources
from termsift.workflows.lexicon.sources import LexiconSource


class SourcesDialog(Dialog):
    def __init__(self, session: Session, parent: QWidget) -> None:
        super().__init__(parent, tr("Sources"))
        self._session, self._reader = session, session.job(self, self.banner.fail)
        self._sources: list[LexiconSource] = []
        columns = [
            Column(
                tr("Source"),
                lambda at: tr(each.name) if (each := self._sources[at]).bundled else each.name,
                ticked=lambda at: self._sources[at].on,
                tick=self._switch,
            ),
            Column(
                "", lambda at: tr("Bundled") if self._sources[at].bundled else tr("Imported"), 11 * GRID, colour=muted
            ),
            Column(
                tr("Entries"),
                lambda at: f"{self._sources[at].entries:,}",
                10 * GRID,
                numeric=True,
                tip=tr("How many it has, the inactive among them."),
            ),
            Column(
                tr("Inactive"),
                lambda at: f"{count:,}" if (count := self._sources[at].inactive) else "",
                10 * GRID,
                numeric=True,
                tip=tr("Function words and everyday words, which count only once you accept them."),
            ),
        ]
        self.table = Table(tr("Sources"), columns, multiple=False)
        self.table.row_chosen.connect(self._enable)
        self.remove = button(tr("Remove…"), self._ask_to_remove, tip=tr("Delete an imported file's entries"))
        self.activate = button(
            tr("Accept its inactive entries"),
            lambda: self._change(sources.activate_sources, self._sources[self.table.current_row]),
            tip=tr("Let the list count as it was published"),
        )
        advice = label(tr("Untick a source, and its entries stop counting. Your own edits always count."), wrap=True)
        self.lay_out(advice, self.table, extras=[self.remove, self.activate], stretch=self.table)
        self.resize(80 * GRID, 56 * GRID)
        self._enable()
        self._read()

    def _read(self) -> None:
        self._reader.read(partial(sources.list_sources, self._session.project), self._show)

    def _show(self, found: list[LexiconSource]) -> None:
        self._sources = found
        self.table.set_rows(len(found))
        self._enable()

    def _enable(self) -> None:
        chosen = self._sources[at] if 0 <= (at := self.table.current_row) < len(self._sources) else None
        self.remove.setEnabled(chosen is not None and not chosen.bundled)
        self.activate.setEnabled(chosen is not None and chosen.inactive > 0)

    def _switch(self, at: int, on: bool) -> None:
        self._change(partial(sources.switch_sources, on=on), self._sources[at])

    def _ask_to_remove(self) -> None:
        source = self._sources[self.table.current_row]
        sentence = tr(
            "Remove {name} and its {count:,} entries from the lexicon? Your own edits stay, and you can undo it."
        )
        question = Question(
            self,
            tr("Remove a source"),
            sentence.format(name=short(source.name, 40), count=source.entries),
            tr("Remove"),
        )
        question.accepted.connect(partial(self._change, sources.remove_sources, source))
        question.open()

    def _change(self, change: Callable[..., None], source: LexiconSource) -> None:
        self.commit(self._session, partial(change, self._session.project, [source.name]), self._read)
