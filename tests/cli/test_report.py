import os
import shutil
import subprocess
from pathlib import Path

import pytest
from selectolax.lexbor import LexborHTMLParser

from termsift.engine.lexicon.entries import Kind
from termsift.workflows.lexicon.editing import add_words
from tests.corpora import make_project, reviews

LABEL = "<script>document.title = 'broken'</script>"
TERM = "<script>"


@pytest.fixture
def page(terminal):
    # Written as entities, or the tag would be taken for markup and never become a term.
    rows = [(f"{text} &lt;script&gt;", LABEL) if label == "positive" else (text, label) for text, label in reviews()]
    rows += [("<img src=x onerror=alert(1)> terrible awful", LABEL)]
    project = make_project(Path("a&b.termsift"), rows)
    add_words(project, [TERM], Kind.WHOLE)
    terminal.json("report", project.path, "-o", "report.html", "--methods", "ig_chi,df", "--sizes", "5,all")
    return Path("report.html").absolute()


def check(html):
    tree = LexborHTMLParser(html)
    cells = [cell.text() for cell in tree.css("td")]
    assert tree.css_first("title").text() == "a&b – Termsift"
    assert [each.text() for each in tree.css("h2")] == [
        "Corpus",
        "Accuracy curves",
        "Top terms",
        "Lexicon",
        "Errors",
        "Settings",
    ]
    assert {LABEL, TERM, "<img src=x onerror=alert(1)> terrible awful"} <= set(cells)
    assert not tree.css("script, img, link, [src], [href]")
    curves, bars, boosts = ({text.text() for text in svg.css("text")} for svg in tree.css("svg[role=img]"))
    assert ({"IG-CHI", "Document frequency"} <= curves, LABEL in bars, "No boost" in boosts) == (True, True, True)


def test_the_page_stands_alone_and_keeps_text_as_text(page):
    html = page.read_text(encoding="utf-8")
    check(html)
    assert str(page.parent) not in html


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_in_a_real_browser(page, tmp_path):
    offline = "--disable-background-networking --disable-component-update --disable-sync --disable-quic --no-first-run"
    as_root = ["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []
    flags = ["--headless", "--disable-gpu", f"--user-data-dir={tmp_path / 'browser'}", *offline.split(), *as_root]
    check(subprocess.run(["chromium", *flags, "--dump-dom", page.as_uri()], capture_output=True, timeout=120).stdout)


def test_what_misled_the_model_is_highlighted(terminal):
    make_project(Path("p.termsift"), [*reviews(40, noise=0), ("It is TERRIBLE & more", "positive")])
    terminal.json("report", "p.termsift", "-o", "report.html", "--sizes", "all")
    assert "It is <mark>TERRIBLE</mark> &amp; more" in Path("report.html").read_text(encoding="utf-8")
