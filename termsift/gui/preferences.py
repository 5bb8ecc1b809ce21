"""What the window remembers between launches. None of it is in any project."""

from pathlib import Path

from PySide6.QtCore import QByteArray, QLocale, QSettings

_MOST_RECENT = 8


class Preferences:
    def __init__(self, store: QSettings) -> None:
        self._store = store

    @property
    def theme(self) -> str:
        return str(self._store.value("theme", "system"))

    @property
    def language(self) -> str:
        """A code, or system."""
        return str(self._store.value("language", "system"))

    @property
    def language_in_use(self) -> str:
        if self.language != "system":
            return self.language
        return "zh_CN" if QLocale.system().uiLanguages()[0].startswith("zh") else "en"

    @property
    def geometry(self) -> QByteArray:
        stored = self._store.value("geometry")
        return stored if isinstance(stored, QByteArray) else QByteArray()

    @property
    def screen(self) -> str:
        return str(self._store.value("screen", "corpus"))

    @property
    def compiled_for(self) -> str:
        """The installation whose inner loops have all been compiled."""
        return str(self._store.value("compiled_for", ""))

    @property
    def recent(self) -> list[Path]:
        """Those that are still there."""
        return [path for path in map(Path, str(self._store.value("recent", "")).splitlines()) if path.is_file()]

    def set(self, key: str, value: object) -> None:
        self._store.setValue(key, value)

    def add_recent(self, path: Path) -> None:
        listed = dict.fromkeys([str(path), *str(self._store.value("recent", "")).splitlines()])
        self.set("recent", "\n".join(list(listed)[:_MOST_RECENT]))
