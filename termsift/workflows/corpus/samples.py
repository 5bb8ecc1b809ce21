"""The sample projects. Their reviews are model-written, and good for a first look only."""

from importlib.resources import files
from pathlib import Path

from termsift.storage.project.file import SUFFIX
from termsift.workflows.corpus.importing import Source, import_files

_NAMES = {"zh": "中文评论示例", "en": "English sample"}


def sample_project(language: str, folder: Path) -> Path:
    """Makes the project in `folder` the first time, and afterwards finds it as the analyst left it."""
    path = folder / f"{_NAMES[language]}{SUFFIX}"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        import_files(path, [Source(Path(str(files("termsift.resources") / f"sample_{language}.csv")))], hold_out=0.2)
    return path
