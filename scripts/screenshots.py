"""Makes the pictures in docs/images from the bundled samples, through the real window.

Run it from the repository's root: python -m scripts.screenshots [FOLDER]
"""

import os
import sys
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

from PySide6.QtCore import Qt
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from termsift.gui.jobs.runner import Runner
from termsift.gui.launch import share_the_interpreter
from termsift.storage.project.file import Project
from termsift.workflows.samples import sample_project
from tests.gui.driver import Driver

IMAGES = Path(__file__).parent.parent / "docs" / "images"


def tutorial(app: Driver) -> Iterator[str]:
    """Follows docs/tutorial.md, and names each picture when the window is ready for it."""
    app.open(Project(sample_project("en", app.folder)), "features").controls.top.setValue(100)
    yield "features"

    screen = app.go("evaluate")
    for name in "sift", "chi", "df":
        screen.controls.methods[name].setCheckState(Qt.CheckState.Checked)
    screen.controls.sizes.setText("10, 25, 50, 100, 250, all")
    screen.controls.sizes.setModified(True)
    app.click("Draw curves")
    yield "evaluate"

    app.go("lexicon")
    yield "lexicon"

    screen = app.go("predict")
    app.click("Train")
    screen.typed.editor.setPlainText("It arrived quickly, but the battery is terrible and the charger broke in a week.")
    screen.tabs.setCurrentIndex(1)
    yield "predict"

    screen = app.go("explore")
    app.click("Topics")
    app.choose(screen.controls.columns[0], "shop")
    yield "explore"


def chinese(app: Driver) -> Iterator[str]:
    app.open(Project(sample_project("zh", app.folder)), "features").controls.top.setValue(100)
    yield "features-zh"


def main(folder: Path) -> None:
    os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")
    QApplication([])
    share_the_interpreter()
    folder.mkdir(parents=True, exist_ok=True)
    with closing(Runner()) as runner:
        for language, scenes in ("en", tutorial), ("zh_CN", chinese):
            with TemporaryDirectory() as scratch, closing(Driver(runner, Path(scratch), language)) as app:
                for name in scenes(app):
                    app.settle()
                    if app.faults:
                        sys.exit(app.faults[0])
                    save_small(app.window.grab().toImage(), folder / f"{name}.png")


def save_small(picture: QImage, path: Path) -> None:
    picture.convertToFormat(QImage.Format.Format_RGB888).save(str(path), quality=0)  # for PNG, 0 compresses most
    print(path.name, f"{path.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main(Path(sys.argv[1]) if len(sys.argv) > 1 else IMAGES)
