import numpy as np
import pytest

from termsift.engine.active.seeds import by_turns, choose_seeded
from termsift.engine.text.markup import without_markup
from termsift.workflows.labelling.accepting import Check, Proposal
from termsift.workflows.labelling.classes import add_classes, merge_classes, rename_class
from termsift.workflows.labelling.codebook import Code, define_class, load_codebook, set_seed_words
from termsift.workflows.labelling.queues import Queue, next_documents
from termsift.workflows.lexicon.categories import add_to_category, category_names
from termsift.workflows.settings.schema import Settings
from tests.corpora import make_project, reviews


@pytest.fixture
def project(tmp_path):
    rows = [(text,) for text, _ in reviews(60)] + [("they refunded me late",), ("快递员态度差",)]
    made = make_project(tmp_path / "p.termsift", rows)
    add_classes(made, "Refund", "物流")
    return made


def test_seed_words_are_the_category_and_follow_their_class(project):
    add_to_category(project, ["money back", "cash"], "refund")
    set_seed_words(project, "Refund", ["refund*", "cash"])
    set_seed_words(project, "物流", ["快递"])
    define_class(project, "refund", " Asks for money back. ")
    rename_class(project, "Refund", "money")
    merge_classes(project, "物流", "money")
    (code,) = load_codebook(project).codes
    assert (code.definition, set(code.seeds)) == ("Asks for money back.", {"cash", "refund*", "快递"})
    assert category_names(project) == ["money"]
    project.undo()
    assert load_codebook(project).codes[1] == Code("物流", "", ("快递",))


def test_seed_words_lead_the_informative_queue_from_the_first_document_and_no_other(project):
    drawn = next_documents(project, Settings(), Queue.RANDOM, 5).ids
    set_seed_words(project, "Refund", ["refund*"])
    set_seed_words(project, "物流", ["快递"])
    assert set(next_documents(project, Settings(), Queue.INFORMATIVE, 4).ids[::2]) == {61, 62}
    assert next_documents(project, Settings(), Queue.RANDOM, 5).ids == drawn


def test_the_rarest_class_goes_first_and_one_with_enough_labels_not_at_all():
    mentions = np.array([[1, 0, 0], [0, 1, 0], [1, 0, 1], [0, 0, 1], [0, 0, 2]])
    chosen = choose_seeded(mentions, np.array([20, 1, 0]), np.zeros(5, bool), np.ones(5, bool), 9)
    assert chosen.tolist() == [4, 1, 3, 2]
    assert [by_turns(chosen[:2], np.array([7, 4, 8]), turn).tolist() for turn in (0, 1)] == [[4, 7, 1, 8], [7, 4, 1, 8]]


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Good<br /><br />very &quot;good&quot;", 'Good\n\nvery "good"'),
        ('<p>see <a href="x">this</a> <b>now</b></p><script>x()</script><p>end</p>', "see this now\n\nend"),
        ("a<b but a>b & <3", "a<b but a>b & <3"),
    ],
)
def test_a_text_is_shown_without_its_markup(text, shown):
    assert without_markup(text) == shown


def test_there_is_always_a_figure_for_how_often_guesses_are_right():
    fair = Check("sample", np.repeat([0.6, 0.8], [38, 2]), np.arange(40) >= 10)
    labels = Check("labels", np.full(50, 0.8), np.arange(50) >= 5)
    proposal = Proposal((), np.array([1]), np.ones((1, 1), bool), np.array([0.95]), (fair, labels), False)
    found = [proposal.precision(least) for least in (0, 0.7, 0.9)]
    assert [(each.on, each.share) for each in found] == [("sample", 0.75), ("labels", 0.9), ("sample", 0.75)]
    assert "down to 60%" in proposal.verdict(0.9)
    assert "75% of the time (95% interval 60% to 86%)" in proposal.verdict(0)
