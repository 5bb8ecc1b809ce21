from PySide6.QtWidgets import QApplication

from tests.gui.test_label_screen import labels, start


def test_a_colleagues_file_is_read_in_the_encoding_and_by_the_column_that_are_chosen(app):
    project, _ = start(app, [("Очень хороший чайник",), ("Совсем плохой",)], ())
    (path := app.folder / "theirs.csv").write_bytes("text,Li\nСовсем плохой,bad\n".encode("cp1251"))
    app.answer_file_dialog(path)
    app.pick("Team", "Merge labels…")
    dialog = QApplication.activeModalWidget()
    assert "encoding of theirs.csv" in dialog.banner.message.text()
    app.choose(dialog.reading.encoding, "cp1251")
    app.choose(dialog.label, "Li")
    app.click("Merge")
    assert (labels(project, 2), "Read as csv, cp1251" in app.messages()[0]) == ([None, "bad"], True)
