"""The manual against the product: nothing missing, commands that run, links that lead somewhere."""

import re
import shlex
from itertools import takewhile
from pathlib import Path
from urllib.parse import unquote

import click
import pytest

from scripts.translate import translations
from termsift.__main__ import wants_window
from termsift.cli.root import termsift
from termsift.gui.manual import as_html
from termsift.storage.formats.writers.tables import write_table
from termsift.workflows.settings.overrides import SETTING_PARSERS, known_parameters
from tests.corpora import reviews

ROOT = Path(__file__).parents[1]
PAGES = [*sorted(ROOT.glob("README*.md")), *sorted(ROOT.glob("docs/**/*.md"))]
CHINESE = [page for page in PAGES if page.parent.name == "zh"]
TWINS = {ROOT / "README.zh.md": ROOT / "README.md"} | {page: ROOT / "docs" / page.name for page in CHINESE}
ENGLISH = [page for page in PAGES if page not in TWINS]
REFERENCE = (ROOT / "docs" / "command-line.md").read_text(encoding="utf-8")
BLOCK = re.compile(r"^ *```\w*\n(.*?)^ *```", re.DOTALL | re.MULTILINE)


def commands_below(command, path=()):
    yield path, command
    if isinstance(command, click.Group):
        context = click.Context(command)
        for name in command.list_commands(context):
            yield from commands_below(command.get_command(context, name), (*path, name))


def shown_commands(page):
    lines = "".join(BLOCK.findall(page.read_text(encoding="utf-8"))).replace("\\\n", "")
    for line in re.findall(r"^ *(?:\$ )?termsift (.*)", lines, re.MULTILINE):
        arguments = list(takewhile(lambda word: word not in ("|", ">"), shlex.split(line, comments=True)))
        if not wants_window(arguments):
            yield arguments


def prose_of(page):
    return BLOCK.sub("", page.read_text(encoding="utf-8"))


def anchors_in(page):
    headings = re.findall(r"^#+ (.*)", prose_of(page), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def test_the_reference_names_every_command_and_flag():
    commands = dict(commands_below(termsift))
    usages = ["`termsift " + " (PROJECT )?".join(path) for path in commands if path]
    flags = {
        name for each in commands.values() for parameter in each.params for name in parameter.opts if name[0] == "-"
    }
    assert [usage for usage in usages if not re.search(usage, REFERENCE)] == []
    assert set(re.findall(r"(?<=[` ])--?[a-z][a-z-]*", REFERENCE)) == flags | {"--help"}


def test_the_reference_names_every_setting():
    keys = {key for key in (*SETTING_PARSERS, *known_parameters()) if "." not in key}
    assert keys - set(re.findall(r"`(\w+)`", REFERENCE.partition("## Settings")[2])) == set()


@pytest.mark.parametrize("page", [page for page in ENGLISH if any(shown_commands(page))], ids=lambda page: page.name)
@pytest.mark.usefixtures("qapp")  # or a figure would start an application that can show no window in later tests
def test_the_commands_that_a_page_shows_run_in_order(terminal, page):
    """They may read the files written here. A page that starts with no import may also use reviews.termsift."""
    rows = [(text, label, {"positive": 5, "negative": 1}[label]) for text, label in reviews(120)]
    unlabelled = [(text, None, None) for text, _ in reviews(20, seed=1)]
    for suffix in ".csv", ".xlsx":
        write_table(Path("reviews" + suffix), ["text", "label", "stars"], rows + unlabelled)
        write_table(Path("colleague" + suffix), ["text", "label", "stars"], rows[:30])
        write_table(Path("new" + suffix), ["text"], [row[:1] for row in unlabelled])
    Path("positive.txt").write_text("snappy\n给力\n", encoding="utf-8")
    Path("negative.txt").write_text("janky\n坑爹\n", encoding="utf-8")
    commands = list(shown_commands(page))
    if not any(arguments[0] == "import" for arguments in commands):
        terminal.json("import", "reviews.termsift", "reviews.csv", "--hold-out", 0.25)
    for arguments in commands:
        status, _, errors = terminal.run(*arguments)
        assert status == 0, f"termsift {shlex.join(arguments)}: {errors}"


@pytest.mark.parametrize("page", TWINS, ids=lambda page: page.name)
def test_a_chinese_page_has_the_commands_and_the_outline_of_its_twin(page):
    def outline(page):
        return re.findall(r"^(?:#+|\||\d\.|-) ", prose_of(page), re.MULTILINE)

    assert list(shown_commands(page)) == list(shown_commands(TWINS[page]))
    assert page not in CHINESE or outline(page) == outline(TWINS[page])


@pytest.mark.parametrize("page", CHINESE, ids=lambda page: page.name)
def test_a_chinese_page_names_controls_as_the_window_does(page):
    """Bold marks a control, unless it is a sentence or leads one in."""
    known = {re.sub(r"\(&\w\)", "", words) for words in translations().values()}
    bold = re.findall(r"<strong>(.*?)</strong>", html := as_html(prose_of(page)))
    assert "**" not in html, "beside Chinese punctuation, bold needs a space"
    assert [name for each in bold if each[-1] not in "。：" for name in each.split(" → ") if name not in known] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.relative_to(ROOT).as_posix())
def test_relative_links_resolve(page):
    broken = []
    for link in re.findall(r"""(?:\]\(|(?:src|href)=")(?!\w+:)([^\s)"]+)""", re.sub("`.*?`", "", prose_of(page))):
        name, _, anchor = unquote(link).partition("#")
        target = page.parent / name if name else page
        if not target.exists() or (anchor and anchor not in anchors_in(target)):
            broken.append(link)
    assert broken == []
