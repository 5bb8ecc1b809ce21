import random
from collections import defaultdict

import pytest

from termsift.engine.lexicon.entries import Kind, Status
from termsift.engine.lexicon.layers import EntryStack
from termsift.problems import Problem
from termsift.storage.project.file import Project
from termsift.workflows.cache import forget_all
from termsift.workflows.lexicon import editing, sources
from termsift.workflows.lexicon.importing import LexiconFile, import_lexicons
from termsift.workflows.lexicon.listing import list_entries
from termsift.workflows.lexicon_state import kept_whole, lexicon_state, matcher_in_use, protected_words


@pytest.fixture
def project(tmp_path):
    return Project.open(tmp_path / "p.termsift", create=True)


def merge(project, **files):
    paths = [project.path.with_name(f"{name}.txt") for name in files]
    for path, content in zip(paths, files.values(), strict=True):
        path.write_text(content, "utf-8")
    return import_lexicons(project, list(map(LexiconFile, paths)))


def flags(project, *terms):
    return matcher_in_use(project).flags(terms).tolist()


@pytest.mark.parametrize("term", ["很差", "not good", "good", "not", "very", "zorble", "不得不", "likes"])
def test_a_tick_gives_that_flag_and_undo_takes_it_back(project, term):
    before = flags(project, term)
    for polarity in 1, 0, -1:
        editing.set_flag(project, term, polarity)
        assert flags(project, term) == [polarity]
    while project.undo():
        pass
    assert flags(project, term) == before


def test_rejecting_removes_an_entry_in_that_form_only(project):
    editing.decide(project, ["loves"], Status.REJECTED)
    assert flags(project, "loves", "love") == [0, 1]
    editing.revert(project, ["loves"])
    assert flags(project, "loves") == [1]


def test_the_word_lists_are_editable(project):
    editing.add_words(project, ["nary"], Kind.NEGATOR)
    editing.decide(project, ["never"], Status.REJECTED, Kind.NEGATOR)
    editing.set_strength(project, ["hella"], 3, Kind.DEGREE)
    editing.add_words(project, ["性价比高"], Kind.WHOLE)
    score = matcher_in_use(project).score
    assert score("nary good") < 0 < score("never good")
    assert score("hella good") == pytest.approx(3 * score("good"))
    assert kept_whole(project) == ("性价比高",)
    assert {"nary", "hella", "不", "good"} <= protected_words(project)


def test_a_bad_edit_and_an_idle_one_leave_no_step(project):
    with pytest.raises(Problem, match="number from"):
        editing.set_strength(project, ["good"], float("nan"))
    editing.set_polarity(project, ["good"], 1)
    assert project.undo() is None


def test_conflicts_wait_for_the_analyst(project):
    first = merge(project, positive="zorble\n質感好好\nterrible\n")
    assert (first.added, first.conflicts) == (3, ())
    assert merge(project, negative="Zorble\n质感好好\nblarg\n").conflicts == ("zorble", "質感好好")
    assert flags(project, "zorble", "terrible", "blarg") == [0, 1, -1]
    with pytest.raises(Problem, match="one or the other"):
        editing.set_size(project, ["zorble"], 3)
    editing.set_polarity(project, ["zorble"], -1)
    again = merge(project, positive="zorble\n質感好好\nterrible\n")
    assert (again.added, again.conflicts, again.kept) == (0, (), 1)
    assert flags(project, "zorble") == [-1]


def test_an_import_is_all_or_nothing(project):
    with pytest.raises(Problem, match=r"words\.txt"):
        merge(project, positive="zorble\n", words="blarg\n")
    assert flags(project, "zorble") == [0]


def test_a_lexicon_that_follows_edits_and_undo_is_that_of_a_plain_reading(project):
    chance, terms = random.Random(0), ["good", "Good", "pretty", "zorble", "blorf", "奈思"]

    def some():
        return chance.sample(terms, 2)

    changes = [
        lambda: merge(project, **{chance.choice(["positive", "negative"]): "\n".join(some())}),
        lambda: editing.set_polarity(project, some(), chance.choice([1, 0, -1])),
        lambda: editing.decide(project, some(), Status.REJECTED),
        lambda: editing.revert(project, some()),
        lambda: editing.add_words(project, some(), Kind.NEGATOR),
        *[project.undo] * 3,
        *[project.redo] * 2,
    ]
    sources.switch_sources(project, ["Termsift English", "Termsift Chinese"], on=False)
    for _ in range(12):
        for change in chance.choices(changes, k=4):
            change()
            if chance.random() < 0.5:
                lexicon_state(project)
        followed, listed = lexicon_state(project), list_entries(project).where(kind=Kind.SENTIMENT)
        forget_all()
        assert followed.lexicon == lexicon_state(project).lexicon
        said = lexicon_state(project).layers.said.where(kind=Kind.SENTIMENT)
        stacks = defaultdict(tuple)
        for entry in said.only(said.have_key_in(map(str.lower, terms))):
            stacks[entry.key] += (entry,)
        rows = listed.by_key(stacks)
        for key, entries in stacks.items():
            stack = EntryStack(entries)
            assert rows[key][1:4] == (stack.current, bool(stack.conflict), bool(stack.in_use))
            assert followed.matcher.entry_for(key) == stack.in_use
