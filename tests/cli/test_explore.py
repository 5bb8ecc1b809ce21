"""termsift explore, against pandas and SciPy."""

import csv
import json
import random
from pathlib import Path

import pandas as pd
import pytest
from scipy import stats
from selectolax.lexbor import LexborHTMLParser

from tests.corpora import write_csv

FEELINGS = {"great": "positive", "awful": "negative", "blue": "neutral"}
PERIODS = {
    "day": lambda dates: dates.dt.strftime("%Y-%m-%d"),
    "week": lambda dates: dates.dt.strftime("%G-W%V"),
    "month": lambda dates: dates.dt.strftime("%Y-%m"),
    "quarter": lambda dates: dates.dt.to_period("Q").dt.strftime("%Y-Q%q"),
    "year": lambda dates: dates.dt.strftime("%Y"),
}


def random_corpus(seed, count=300):
    chance, rows = random.Random(seed), []
    for _ in range(count):
        when = pd.Timestamp("2025-11-20") + pd.Timedelta(minutes=chance.randrange(120 * 24 * 60))
        written = [f"{when:%Y-%m-%dT%H:%M}+08:00", f"{when.year}年{when.month}月{when.day}日", f"{when:%Y/%m/%d}", ""]
        date, (topic, feeling) = chance.choice(written), map(chance.choice, (["room", "food", "view"], [*FEELINGS]))
        tags = ";".join(chance.sample("xyz", chance.randrange(3))) or "(none)"
        cells = (
            chance.choice("aab" + "c" * seed),
            tags,
            date,
            chance.choice(["North", "南店", ""]),
            chance.randrange(1, 6),
        )
        rows.append((f"the {topic} was {feeling}", *cells, when if date else None, topic, FEELINGS[feeling]))
    return pd.DataFrame(rows, columns=["text", "label", "tags", "date", "shop", "stars", "when", "topic", "polarity"])


def project_of(terminal, save, frame):
    frame[["text", "label", "tags", "date", "shop", "stars"]].to_csv("in.csv", index=False)
    terminal.json("import", "p.termsift", "in.csv", "--label", "label", "--multi-label", "tags")
    terminal.json("lexicon", "import", "p.termsift", save("topics.csv", "term,category\nroom,room\nfood,food\n"))


@pytest.mark.parametrize("seed", [0, 1])
def test_tables_equal_those_of_pandas(terminal, save, seed):
    frame = random_corpus(seed)
    project_of(terminal, save, frame)
    frame = frame.assign(**{f"date:{unit}": name(frame.when).fillna("") for unit, name in PERIODS.items()})
    frame = frame.assign(stars=frame.stars.astype(str))
    indicators = {
        ("--of", "labels"): pd.get_dummies(frame.label),
        ("--label-set", "tags"): frame.tags.str.get_dummies(";").drop(columns="(none)"),
        ("--of", "sentiment"): pd.get_dummies(frame.polarity),
        ("--of", "categories"): pd.get_dummies(frame.topic).drop(columns="view"),
    }
    splits = [
        [],
        ["shop"],
        ["stars", "label"],
        *([f"date:{unit}", "shop"][: 1 + at % 2] for at, unit in enumerate(PERIODS)),
    ]
    for by, (flags, has) in zip(splits * 2, [*indicators.items()] * 2 + [*indicators.items()][::-1] * 2, strict=True):
        if "label" in by and "tags" in flags:
            continue
        chosen = frame.stars > "1"
        rows = terminal.json("explore", "p.termsift", *flags, *(f"--by={each}" for each in by), "--where=stars>1")[
            "rows"
        ]
        groups = has[chosen].groupby([frame[each] for each in by] or [pd.Series("", frame.index)])
        expected = {
            (key[: len(by)], name): (len(part), part[name].sum()) for key, part in groups for name in has.columns
        }
        assert {(tuple(row["group"]), row["name"]): (row["documents"], row["count"]) for row in rows} == expected
        for row in rows[:12]:
            interval = stats.binomtest(row["count"], row["documents"]).proportion_ci(method="wilson")
            assert (row["low"], row["high"]) == pytest.approx(interval, abs=1e-6)
            assert (row["share"], row["estimated"]) == (row["count"] / row["documents"], False)


def test_topics_have_their_praise_complaints_and_mean(terminal, save):
    frame = random_corpus(2)
    project_of(terminal, save, frame)
    terminal.json("lexicon", "apply", "p.termsift", "-o", "scored.csv")
    frame["score"] = pd.read_csv("scored.csv").score
    for row in terminal.json("explore", "p.termsift", "--of", "categories", "--by", "shop")["rows"]:
        part = frame[(frame.shop == row["group"][0]) & (frame.topic == row["name"])]
        assert [row[side] for side in ("positive", "negative")] == [
            sum(part.polarity == side) for side in ("positive", "negative")
        ]
        interval = stats.ttest_1samp(part.score, 0).confidence_interval()
        assert (row["score"], row["score_low"], row["score_high"]) == pytest.approx((part.score.mean(), *interval))


def month(number, shop, noisy, count=100):
    """Of `count` reviews, `noisy` complain about noise."""
    texts = [f"Review {n}: the noise from the roadworks was awful." for n in range(noisy)]
    texts += [f"Review {n}: a great breakfast." for n in range(noisy, count)]
    return [(text, f"2026-{number:02}-15", shop) for text in texts]


@pytest.fixture
def hotels(terminal, save):
    rows = [row for n in (8, 9, 10, 11) for shop in ("Harbour", "Station") for row in month(n, shop, 8)]
    rows[-100:] = month(11, "Station", 40)
    terminal.json("import", "p.termsift", write_csv(Path("in.csv"), rows, ("text", "date", "shop")))
    terminal.json("lexicon", "import", "p.termsift", save("t.csv", "term,category\nnoise,noise\nbreakfast,food\n"))
    return "explore", "p.termsift", "--of", "categories"


def test_a_rise_is_told_marked_and_kept_up_to_date(terminal, hotels):
    told = terminal.json(*hotels, "--by", "shop", "--by", "date", "--class", "noise", "--save-view", "Noise")
    assert told["sentences"] == [
        "Station: complaints about “noise” rose to 40% in November 2026, from 8% before.",
        "Over all 800 documents, complaints about “noise” stood at 12%.",
    ]
    assert [row["group"] for row in told["rows"] if row["negative_differs"] > 0] == [["Station", "2026-11"]]
    terminal.json(
        "import", "p.termsift", write_csv(Path("next.csv"), month(12, "Station", 30), ("text", "date", "shop"))
    )
    assert terminal.json("explore", "p.termsift", "--view", "noise")["sentences"][0] == (
        "Station: complaints about “noise” rose from 8% before November 2026 to 35% from then on."
    )
    assert terminal.json("explore", "p.termsift", "--view", "noise", "--why")["why"]["documents"] == 70
    terminal.json("explore", "p.termsift", "--delete-view", "Noise")
    assert "no saved view" in terminal.refusal("explore", "p.termsift", "--view", "Noise")


def test_chance_is_not_reported(terminal, hotels):
    told = terminal.json(*hotels, "--by", "shop", "--where", "date<2026-11")
    assert told["sentences"][-1] == "The differences between these groups are small enough to be chance."


def test_a_cell_is_explained_and_exported(terminal, hotels):
    cell = "--by", "shop", "--class", "noise", "--in", "station"
    why = terminal.json(*hotels, *cell, "--why", "--quotes", "quotes.csv", "-o", "table.json")["why"]
    assert (why["documents"], why["words"]) == (64, [{"term": "awful", "documents": 64, "polarity": -1}])
    assert {"term": "roadworks", "documents": 64, "elsewhere": 32 / 736} in why["terms"]
    with Path("quotes.csv").open(encoding="utf-8-sig") as file:
        assert {(row["shop"], row["quote"][-10:]) for row in csv.DictReader(file)} == {("Station", "was awful.")}
    assert [(row["shop"], row["negative"]) for row in json.loads(Path("table.json").read_text("utf-8"))] == [
        *[("Harbour", 32), ("Harbour", 0), ("Station", 64), ("Station", 0)]
    ]
    terminal.json(*hotels, "-o", "chart.svg")
    assert "Complaints and praise" in Path("chart.svg").read_text("utf-8")


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        (["--by", "town"], "no column called town"),
        (["--by", "shop:month"], "does not hold dates"),
        (["--by", "shop", "--by", "date", "--by", "shop"], "at most two"),
        (["--of", "labels"], "No document has a label"),
        (["--of", "sentiment", "--measure", "negative"], "Only categories"),
        (["--class", "beds"], "noise, food"),
        (["--by", "shop", "--why", "--class", "noise", "--in", "Pier"], "Harbour, Station"),
    ],
)
def test_a_faulty_request_is_named(terminal, hotels, flags, cause):
    assert cause in terminal.refusal(*hotels, *flags)


@pytest.mark.parametrize("by", [[], ["--by=date:week"], ["--by=shop", "--by=date"], ["--by=date:year", "--by=date"]])
@pytest.mark.parametrize("where", ["shop=Pier", "date=2026-08"])
def test_few_documents_or_none_make_a_table_too(terminal, hotels, by, where):
    for measure in "negative", "score", "count":
        rows = terminal.json(*hotels, *by, "--where", where, "--measure", measure, "-o", "chart.svg")["rows"]
        assert sum(row["count"] for row in rows) == (0 if "Pier" in where else 200)


def test_terms_are_ranked_by_a_column_without_any_label(terminal, hotels):
    first = terminal.json("rank", "p.termsift", "--by", "date", "--class", "2026-11", "--where", "shop=Station")[
        "features"
    ][0]
    assert (first["term"], first["label"]) in {(term, "2026-11") for term in ("awful", "noise", "roadworks")}
    assert first["per_class"] == {"2026-08": 8, "2026-09": 8, "2026-10": 8, "2026-11": 40}
    assert "has 1 here" in terminal.refusal("rank", "p.termsift", "--by", "date:year")


def test_saved_views_open_the_report_with_their_filter_and_a_checksum(terminal, hotels):
    def report():
        terminal.json("report", "p.termsift", "-o", "report.html")
        return LexborHTMLParser(Path("report.html").read_text("utf-8"))

    usual = report()
    terminal.json(*hotels, "--by", "date", "--where", "shop=Station", "--save-view", "<i>Noise</i>")
    page = report()
    assert [[each.text() for each in one.css("h2")] for one in (usual, page)] == [
        ["Sentiment by month", "Corpus"],
        ["<i>Noise</i>", "Corpus"],
    ]
    assert "Filter: shop = Station." in page.text()
    assert "Complaints about “noise” rose to 40% in November 2026, from 8% before." in page.css_first(".lead").text()
    assert page.css_first("blockquote b").text() == "noise"
    terminal.json("label", "p.termsift", "1=bad")
    assert usual.css_first("p").text() == page.css_first("p").text() != report().css_first("p").text()
