"""The project changes while a job reads it, and a worker's memory outlives the job."""

import pytest

from termsift.engine.lexicon.entries import Kind
from termsift.engine.text import tokenizer
from termsift.progress import Progress
from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.deleting import remove_documents
from termsift.workflows.corpus.editing import edit_text
from termsift.workflows.dataset import load_dataset
from termsift.workflows.features.ranking import rank
from termsift.workflows.lexicon.editing import add_words, set_polarity
from termsift.workflows.lexicon_state import matcher_in_use
from termsift.workflows.models.saved import load_model
from termsift.workflows.models.search import TrainingRequest
from termsift.workflows.models.training import train
from termsift.workflows.settings.schema import Settings
from tests.corpora import make_project, reviews

SETTINGS = Settings(min_df=1)


@pytest.fixture
def project(tmp_path):
    """Its first text is its own, so that no other test has counted the same corpus."""
    return make_project(tmp_path / "p.termsift", [(f"zebra {tmp_path.name}", "positive"), *reviews(40)])


@pytest.mark.parametrize("change", [lambda p: edit_text(p, 1, "okapi"), lambda p: remove_documents(p, [1])])
@pytest.mark.parametrize("undone_while_cutting", [False, True])
def test_a_change_that_is_undone_leaves_no_trace_in_the_caches(project, change, undone_while_cutting, monkeypatch):
    corpus, tokenize = load_corpus(project), tokenizer.tokenize
    change(project)
    with monkeypatch.context() as patch:
        if undone_while_cutting:
            patch.setattr(tokenizer, "tokenize", lambda *arguments: project.undo() and tokenize(*arguments))
        load_dataset(project, corpus, SETTINGS, "chi")
    if not undone_while_cutting:
        project.undo()
    assert {"zebra", "okapi"}.intersection(rank(project, SETTINGS).terms) == {"zebra"}


def test_a_lexicon_is_never_kept_under_the_revision_before_it(project, monkeypatch):
    set_polarity(project, ["cable"], 1)
    before = project.revisions()
    set_polarity(project, ["zebra"], 1)
    with monkeypatch.context() as patch:
        patch.setattr(project, "revisions", lambda: before)  # as if read just before the edit
        matcher_in_use(project)
    project.undo()
    assert matcher_in_use(project).score("zebra") == 0


def test_a_model_reads_text_as_it_did_in_training(project, tmp_path):
    def edit_the_lexicon(trials):
        add_words(project, ["great phone"], Kind.WHOLE)

    request = TrainingRequest(Settings(method="chi", folds=2), frozenset({"method", "classifier"}), "all")
    train(project, request, tmp_path / "m", Progress(publish=edit_the_lexicon))
    (prediction,) = load_model(tmp_path / "m").predictor.predict([("great phone", ())])
    assert prediction.reasons[0][0] == "great"
