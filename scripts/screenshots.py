"""Makes the pictures in docs/images from the bundled samples, through the real window.

Run it from the repository's root: python -m scripts.screenshots [FOLDER]
"""

import os
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from termsift.gui.jobs.runner import Runner
from termsift.gui.launch import share_the_interpreter
from termsift.language import tr
from termsift.storage.project.file import Project
from termsift.workflows.start.samples import sample_project
from tests.gui.driver import Driver

IMAGES = Path(__file__).parent.parent / "docs" / "images"


def first_steps(app: Driver, sample: str, shop: str) -> Iterator[str]:
    """Follows the tutorial, and names each picture when the window is ready for it."""
    screen = app.open(Project(sample_project(sample, app.folder)), "explore")
    app.click(tr("Topics"))
    app.choose(screen.controls.columns[0], shop)
    yield "explore"

    app.go("lexicon")
    yield "lexicon"

    app.go("features").controls.top.setValue(100)
    yield "features"


def english(app: Driver) -> Iterator[str]:
    yield from first_steps(app, "en", "shop")

    screen = app.go("evaluate")
    for name in "sift", "chi", "df":
        screen.controls.methods[name].setCheckState(Qt.CheckState.Checked)
    screen.controls.sizes.setText("10, 25, 50, 100, 250, all")
    screen.controls.sizes.setModified(True)
    app.click("Draw curves")
    yield "evaluate"

    screen = app.go("predict")
    app.click("Train")
    screen.typed.editor.setPlainText("It arrived quickly, but the battery is terrible and the charger broke in a week.")
    screen.tabs.setCurrentIndex(1)
    yield "predict"


def chinese(app: Driver) -> Iterator[str]:
    return (f"{name}-zh" for name in first_steps(app, "zh", "门店"))


def main(folder: Path) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([])
    share_the_interpreter()
    folder.mkdir(parents=True, exist_ok=True)
    with closing(Runner()) as runner:
        for language, scenes in ("en", english), ("zh_CN", chinese):
            with TemporaryDirectory() as scratch, closing(Driver(runner, Path(scratch), language)) as app:
                for name in scenes(app):
                    app.settle()
                    if app.faults:
                        sys.exit(app.faults[0])
                    save_small(app.window.grab().toImage(), folder / f"{name}.png")


def save_small(picture: QImage, path: Path) -> None:
    """In its 256 commonest colours, which a flat window hardly exceeds."""
    picture = picture.convertToFormat(QImage.Format.Format_RGB32)
    pixels = np.frombuffer(picture.constBits(), np.uint32)
    colours, counts = np.unique(pixels, return_counts=True)
    # One colour from each small cube of similar ones, or the greys of lettering would take every place.
    commonest = colours[np.argsort(-counts)]
    firsts = np.sort(np.unique(commonest & 0xF8F8F8, return_index=True)[1])
    palette = list(dict.fromkeys([*commonest[:48].tolist(), *commonest[firsts].tolist()]))[:256]
    picture.convertToFormat(QImage.Format.Format_Indexed8, palette).save(str(path), quality=0)  # 0 compresses most
    print(path.name, f"{path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else IMAGES)
