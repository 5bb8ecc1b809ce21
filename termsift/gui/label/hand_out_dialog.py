"""How many documents to hand out, and which."""

from functools import partial

from termsift.gui.screen import Screen
from termsift.gui.widgets.basics import Choice, form, named
from termsift.gui.widgets.dialog import Question
from termsift.gui.widgets.files import ask_target
from termsift.gui.widgets.wheel import SpinBox
from termsift.language import tr
from termsift.workflows.labelling.handing_out import MOST_HANDED_OUT, LastHandOut, Sample, hand_out

_USUAL_COUNT = 200


class HandOutDialog(Question):
    def __init__(self, screen: Screen, last: LastHandOut) -> None:
        counts = screen.session.overview
        waiting = counts.unlabelled + counts.predicted
        offers = (
            (tr("A new random sample"), Sample.NEW, waiting),
            (tr("The same as last time"), Sample.SAME, len(last.ids)),
            (tr("Labelled ones, to check agreement"), Sample.LABELLED, counts.documents - waiting),
        )
        tip = tr("Agreement is measured on the documents that two people or more have answered.")
        sample = Choice(tr("Sample"), [(title, kind) for title, kind, size in offers if size], tip)
        count = named(SpinBox(minimum=1, maximum=MOST_HANDED_OUT), tr("How many"), tr("The rows of the sheet."))
        sentence = tr(
            "This writes a spreadsheet with the texts, drop-down lists and the codebook. Send the same file to each "
            "colleague, and merge what comes back. To answer it yourself, use the Team sample queue."
        )
        fields = form((tr("Sample"), sample), (tr("How many"), count))
        super().__init__(screen, tr("Hand out a sample"), sentence, tr("Save…"), fields)
        self._screen, self.sample, self.count = screen, sample, count
        self._sizes: dict[object, int] = {kind: size for _, kind, size in offers}
        if last.is_out:
            sample.set_value(Sample.SAME)
        sample.activated.connect(self._take_sample)
        self._take_sample()
        if not counts.classes:
            self.banner.tell(tr("There are no classes yet, so the sheet will have no lists to choose from."), "warning")
            self.fit_height()

    def accept(self) -> None:
        screen, session = self._screen, self._screen.session
        if path := ask_target(self, self.windowTitle(), screen.beside_project(tr("sample")), {"xlsx": "Excel"}):
            sample = Sample(str(self.sample.value()))
            work = partial(hand_out, session.project, session.settings.seed, self.count.value(), path, sample)
            screen.export(path, work, lambda handed: screen.tell_saved([path], detail=handed.summary))
            super().accept()

    def _take_sample(self) -> None:
        size = self._sizes[self.sample.value()]
        self.count.setMaximum(min(size, MOST_HANDED_OUT))
        self.count.setValue(size if self.sample.value() is Sample.SAME else _USUAL_COUNT)
