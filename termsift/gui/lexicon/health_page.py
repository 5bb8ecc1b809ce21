"""The tab of entries that something is wrong with."""

from collections import Counter
from collections.abc import Sequence

from termsift.engine.lexicon.entries import Kind
from termsift.gui.lexicon.columns import Sorted
from termsift.gui.lexicon.entry_table import EntryTable
from termsift.gui.lexicon.page import Page
from termsift.gui.session import Session
from termsift.gui.theme import GRID
from termsift.gui.widgets.basics import Choice
from termsift.gui.widgets.elided import ElidedLabel
from termsift.language import tr
from termsift.workflows.lexicon.findings import FAULT_TITLES, Finding, Health
from termsift.workflows.lexicon.listing import Listed


class HealthPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(EntryTable(session, tr("Findings"), moves_on=True))
        self._findings: dict[str, Finding] = {}
        self.fault = Choice(tr("Which findings"), tip=tr("Show only one kind of finding."))
        self.fault.setMinimumWidth(28 * GRID)
        self.fault.activated.connect(self.start_again)
        hint = ElidedLabel(tr("P and N set the polarity, 0 makes neutral, R rejects, W keeps whole."))
        self.lay_out(self.fault, hint, stretch=hint)

    def take(self, everything: Sequence[Listed], health: Health | None) -> None:
        counts = Counter(each.fault for each in (health.findings if health else ()))
        faults = ((f"{tr(title)} ({counts[fault]:,})", fault) for fault, title in FAULT_TITLES.items() if counts[fault])
        self.fault.set_options([(tr("All findings"), None), *faults])
        super().take(everything, health)

    def columns(self) -> list[Sorted]:
        make = self.make
        fault = make.text(tr("Finding"), lambda listed: tr(FAULT_TITLES[self._findings[listed.key].fault]), 168)
        detail = make.text(tr("Why"), lambda listed: self._findings[listed.key].detail)
        return [make.term(), make.polarity(), make.strength(), make.documents(), fault, detail]

    def rows(self) -> list[Listed]:
        """A term with several findings is listed under the gravest."""
        self._findings = {}
        for finding in self.health.findings if self.health else ():
            if self.fault.value() in (None, finding.fault):
                self._findings.setdefault(finding.key, finding)
        by_key = {each.key: each for each in self.everything if each.entry.kind is Kind.SENTIMENT}
        return [by_key[key] for key in self._findings if key in by_key]

    def show_nothing(self) -> None:
        healthy = tr("No entry conflicts or points the wrong way, and all of your own occur in the documents.")
        self.body.show_empty("", healthy if self.health else tr("Reading the documents with the lexicon"))
        self.table.term_chosen.emit("")
