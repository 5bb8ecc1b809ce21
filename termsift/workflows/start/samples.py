"""The sample projects, for a first look only. Reviews and topics are model-written, and dates and shops made up."""

from importlib.resources import files
from pathlib import Path

from termsift.storage.project.file import SUFFIX, Project
from termsift.workflows.corpus.importing import Source, import_files
from termsift.workflows.lexicon.importing import LexiconFile, import_lexicons

_NAMES = {"zh": "中文评论示例", "en": "English sample"}


def sample_project(language: str, folder: Path) -> Path:
    """Makes the project in `folder` the first time, and afterwards finds it as the analyst left it."""
    path = folder / f"{_NAMES[language]}{SUFFIX}"
    if not path.exists():
        folder.mkdir(parents=True, exist_ok=True)
        resources = Path(str(files("termsift.resources")))
        import_files(path, [Source(resources / f"sample_{language}.csv")], hold_out=0.2)
        import_lexicons(Project(path), [LexiconFile(resources / f"sample_topics_{language}.csv")])
    return path
