"""The tab of entries that something is wrong with, those that decide the most documents first."""

from collections import Counter
from collections.abc import Callable

from termsift.engine.lexicon.entries import Kind, Origin, Status
from termsift.gui.lexicon.columns import Sorted
from termsift.gui.lexicon.entry_table import EntryTable
from termsift.gui.lexicon.listing import Listing
from termsift.gui.lexicon.page import Page
from termsift.gui.session import Session
from termsift.gui.widgets.banner import Banner
from termsift.gui.widgets.basics import Choice
from termsift.gui.widgets.elided import ElidedLabel
from termsift.language import tr
from termsift.workflows.lexicon.findings import FAULT_TITLES, Fault, Finding, Health, never_occurring
from termsift.workflows.lexicon.listing import Listed, Rows
from termsift.workflows.lexicon.reviewing import is_old, keep_old_suggestions, withdraw_old_suggestions


class _FindingTable(EntryTable):
    def decide(self, status: Status) -> None:
        if status is Status.ACCEPTED and any(map(is_old, self.selected_entries.where(origin=Origin.CORPUS))):
            self.change(keep_old_suggestions, self._selected_terms())
            self._move_on()
        else:
            super().decide(status)


class HealthPage(Page):
    def __init__(self, session: Session) -> None:
        super().__init__(_FindingTable(session, tr("Findings"), moves_on=True))
        self.fault = Choice(tr("Which findings"), tip=tr("Show only one kind of finding."))
        self.fault.activated.connect(self.start_again)
        self.offer = Banner()
        hint = ElidedLabel(tr("P and N set the polarity, 0 makes neutral, R rejects, W keeps whole."))
        self.lay_out(self.fault, hint, stretch=hint, above=[self.offer])

    def take(self, listing: Listing, health: Health | None) -> None:
        counts = health.counts() if health else Counter()
        faults = ((f"{tr(title)} ({counts[fault]:,})", fault) for fault, title in FAULT_TITLES.items() if counts[fault])
        self.fault.set_options([(tr("Findings that matter"), None), *faults])
        super().take(listing, health)

    def show_only(self, fault: Fault) -> None:
        self.fault.set_value(fault)
        self.start_again()

    def columns(self) -> list[Sorted]:
        def finding_of(listed: Listed) -> Finding:
            return findings.get(listed.key) or never_occurring(listed.entry)

        make, findings = self.make, self._findings()
        tip = tr("Documents whose polarity would be another without this entry")
        return [
            make.term(),
            make.polarity(),
            make.strength(),
            make.figure(tr("Decides"), lambda listed: finding_of(listed).decides, ",", tip),
            make.documents(),
            make.text(tr("Finding"), lambda listed: tr(FAULT_TITLES[finding_of(listed).fault]), 168),
            make.text(tr("Why"), lambda listed: finding_of(listed).detail),
        ]

    def rows(self) -> Callable[[], Rows]:
        findings, rows, unused = self._findings(), self.listing.of[Kind.SENTIMENT], self._unused

        def pick() -> Rows:
            by_key = rows.by_key(findings)
            # A finding is about the entry in use, and not about a suggestion that waits to correct it.
            found = [
                each._replace(entry=finding.entry) if each.entry.status is Status.SUGGESTED else each
                for key, finding in findings.items()
                if (each := by_key.get(key))
            ]
            return Rows.of(found) + rows.only(rows.entries.have_key_in(unused.splitlines()))

        return pick

    def most_rows(self) -> int:
        return self._unused.count("\n")

    def arrange(self, *, from_top: bool = False) -> None:
        super().arrange(from_top=from_top)
        old = self.health.terms_with(Fault.OLD_SUGGESTION) if self.health else []
        if self.fault.value() == Fault.OLD_SUGGESTION:
            message = tr("A keeps the selected ones. Those that you withdraw can be suggested afresh.")
            action = tr("Withdraw all"), lambda: self.table.change(withdraw_old_suggestions, old)
        else:
            message = tr("Suggestions from an earlier version that would not be made today: {count:,}.")
            action = tr("Review"), lambda: self.show_only(Fault.OLD_SUGGESTION)
        self.offer.stand(message.format(count=len(old)) if old else "", action=action)

    def show_nothing(self) -> None:
        healthy = tr("No entry in use conflicts, points the wrong way or misleads.")
        self.body.show_empty("", healthy if self.health else tr("Reading the documents with the lexicon"))
        self.table.term_chosen.emit("")

    @property
    def _unused(self) -> str:
        """Those that are to be shown."""
        return self.health.unused if self.health and self.fault.value() == Fault.NEVER_OCCURS else ""

    def _findings(self) -> dict[str, Finding]:
        """Those that are to be shown, by key. A term with several is listed under the gravest."""
        findings, wanted = dict[str, Finding](), self.fault.value()
        for finding in self.health.findings if self.health else ():
            if finding.fault == wanted or (wanted is None and not finding.is_minor):
                findings.setdefault(finding.key, finding)
        return findings
