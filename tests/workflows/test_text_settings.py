"""The text settings of a project, as rankings and saved models follow them."""

import json
from pathlib import Path

import pytest

from termsift.workflows.corpus.arrays import load_corpus
from termsift.workflows.corpus.cut_preview import preview_cuts
from termsift.workflows.corpus.texts import readable_texts
from termsift.workflows.features.ranking import rank
from termsift.workflows.models import training
from termsift.workflows.models.saved import load_model
from termsift.workflows.models.search import TrainingRequest
from termsift.workflows.models.training import train
from termsift.workflows.settings.overrides import overridden
from termsift.workflows.settings.schema import Settings, load_settings, save_settings
from tests.corpora import WORDS, make_project, reviews

FIXTURES = Path(__file__).parents[1] / "fixtures"


@pytest.fixture
def make(tmp_path):
    return lambda *rows: make_project(tmp_path / "p.termsift", *rows)


def terms(project, **given):
    return {feature.term for feature in rank(project, overridden(load_settings(project), given)).features()}


def test_only_function_words_are_dropped_unless_the_long_list_is_chosen(make):
    project = make([("the web line of my call, 這個 一般 的 结果", "a"), ("kettle", "b")] * 2)
    assert terms(project) == {"web", "line", "call", "一般", "结果", "kettle"}
    assert terms(project, stop_list="long", protect_sentiment="no") == {"kettle"}


@pytest.mark.parametrize("kind", ["words", "phrases", "rich"])
def test_a_ban_covers_both_scripts_and_every_phrase(make, kind):
    project = make([("lovely kettle, 質量不错", "a"), ("kettle broke, 質量差", "b")] * 2)
    found = terms(project, terms=kind, banned="Kettle,质量")
    assert "lovely" in found
    assert not [term for term in found if "kettle" in term or {*term} & {*"質质量"}]


def test_a_term_marks_every_class_that_it_is_typical_of(make):
    rows = [("luggage gone", "lost")] * 30 + [("gone", "lost")] * 10 + [("luggage torn", "damaged")] * 8
    project = make([*rows, *[("delayed", "late")] * 80, ("luggage delayed", "late")])
    for name, expected in {"lost": ["gone", "luggage"], "damaged": ["torn", "luggage"], "late": ["delayed"]}.items():
        found = list(rank(project, Settings(method="chi"), only_class=name).features())
        assert [(each.term, each.label) for each in found] == [(term, name) for term in expected]
    marked = {each.term: each.labels for each in rank(project, Settings(method="chi")).features()}
    assert marked == {"luggage": ["damaged", "lost"], "gone": ["lost"], "torn": ["damaged"], "delayed": ["late"]}


def test_cut_text_reaches_no_ranking_or_lexicon_and_is_previewed(make):
    project = make([("房间干净。宾馆反馈：感谢", "a"), ("房间脏", "b"), ("宾馆反馈：抱歉", "b")] * 2)
    assert "感谢" in terms(project)
    preview = preview_cuts(project, ("宾馆反馈*",))
    assert (preview.documents, preview.changed, preview.emptied) == (6, 4, 2)
    assert preview.examples[0] == (("房间干净。", False), ("宾馆反馈：感谢", True))
    save_settings(project, cut=["宾馆反馈*"])
    assert terms(project) == {"房间", "干净", "脏"}
    assert next(readable_texts(project, load_corpus(project).ids)) == "房间干净。"


def test_a_model_keeps_the_text_settings_that_it_was_trained_with(make, tmp_path):
    settings = Settings(cut=("回复：*",))
    train(make(reviews(60, "zh")), TrainingRequest(settings, size="all"), tmp_path / "m.model")
    texts = ["满意", "滿\u200b意 @小明 http://t.cn/x", "满意回复：垃圾，失望"]
    found = load_model(tmp_path / "m.model").predictor.predict([(text, ()) for text in texts])
    assert len({(each.labels, each.confidence) for each in found}) == 1


def test_a_model_of_format_1_reads_text_as_release_0_1_0_did():
    then = {
        "這個不錯，很滿意": 0.966218,
        "退貨 垃\u200b圾": 0.770032,
        "@great http://t.co/awful ter\xadrible": 0.501792,
        "RT @love: 卡顿，不推荐": 0.915592,
    }
    found = load_model(FIXTURES / "version-1.model").predictor.predict([(text, ()) for text in then])
    assert [each.confidence for each in found] == pytest.approx(list(then.values()), abs=1e-5)


@pytest.mark.parametrize(
    ("parts", "expected"),
    [
        ("adjective", "好吃 新鮮 太咸 不好 good"),
        ("noun,verb", "米饭 喜欢 good"),
        ("adverb，idiom", "非常 一塌糊涂 good"),
    ],
)
def test_chinese_words_are_filtered_by_part_of_speech(make, terminal, parts, expected):
    make([("米饭，非常，好吃，新鮮，喜欢 good 12", "a"), ("太咸，不好，一塌糊涂", "b")] * 2)
    found = terminal.json("rank", "p.termsift", "--parts-of-speech", parts)["features"]
    assert {each["term"] for each in found} == set(expected.split())


def test_a_command_takes_several_patterns_and_says_what_they_cut(make, terminal):
    make([("lovely [ad] dear sir, thanks", "a"), ("dear kettle", "b")] * 2)
    _, output, notes = terminal.run("rank", "p.termsift", "--set", "cut=[*]", "--set", "cut=dear sir, *", "--json")
    assert {each["term"] for each in json.loads(output)["features"]} == {"lovely", "dear", "kettle"}
    assert "cut from 2 of 4 documents" in notes


def test_a_models_card_names_whole_words_for_each_class(make, tmp_path):
    request = TrainingRequest(Settings(method="chi", terms="rich"), given=frozenset({"method", "terms"}), size=20)
    train(make(reviews(60, "zh", noise=0)), request, tmp_path / "m.model")
    for each in load_model(tmp_path / "m.model").card.classes:
        assert len(each.words) >= 3
        assert set(each.words) <= set(WORDS["zh"][each.name].split())


def test_one_huge_document_brings_no_rare_terms_into_the_search(make, tmp_path, monkeypatch):
    monkeypatch.setattr(training, "_MOST_TOKENS_FOR_RARE_TERMS", 2000)
    project = make([*reviews(20), (" ".join(f"w{at}" for at in range(3000)), "positive")])
    request = TrainingRequest(Settings(), given=frozenset({"classifier", "tone", "c", "ratio_power"}), size="all")
    assert train(project, request, tmp_path / "m.model").card.size < 200
