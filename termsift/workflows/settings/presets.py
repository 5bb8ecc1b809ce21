"""Each paper's set-up: its preprocessing, methods, sizes, classifiers and parameters."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from termsift.language import tr, tr_later
from termsift.problems import Problem
from termsift.storage.project.changes import Topic
from termsift.storage.project.file import Project
from termsift.storage.project.settings import write_settings
from termsift.workflows.settings.schema import CorpusSettings, Settings


@dataclass(frozen=True)
class Preset:
    name: str
    title: str
    help: str
    departures: Mapping[str, Any]
    """The settings in which it differs from the defaults."""

    @property
    def settings(self) -> dict[str, Any]:
        kept = {*vars(CorpusSettings()), "on"}
        return {name: value for name, value in vars(Settings()).items() if name not in kept} | dict(self.departures)


_ROWS = [
    Preset("defaults", tr_later("Termsift defaults"), tr_later("The settings of a new project."), {}),
    Preset(
        "ig_chi",
        tr_later("IG-CHI paper"),
        tr_later("Chinese reviews: IG-CHI with the sentiment boost against χ² and information gain, with an SVM."),
        {
            "stop_list": "long",
            "segmenter": "jieba",
            "method": "ig_chi",
            "top": 1500,
            "methods": ("ig_chi", "chi", "ig"),
            "sizes": (100, 250, 500, 1000, 1500, 2000, 3000),
        },
    ),
    Preset(
        "cwstf",
        tr_later("CWSTF paper"),
        tr_later("English reviews and tweets: a forest ranks and weights 8,000 lemmas, tried with four classifiers."),
        {
            "stop_list": "long",
            "forms": "lemma",
            "drop_digits": True,
            "min_df": 1,
            "max_terms": 8000,
            "method": "cwstf",
            "top": 4000,
            "methods": ("cwstf", "ig", "chi", "cfs"),
            "classifiers": ("svm", "maxent", "knn", "nb"),
            "sizes": ("12.5%", "25%", "40%", "50%", "60%", "70%", "85%", "all"),
        },
    ),
    Preset(
        "drdc",
        tr_later("DRDC paper"),
        tr_later("News topics: DRDC against RDC, MRDC, DFS and information gain, on 10 to 1,500 terms."),
        {
            "stop_list": "long",
            "protect_sentiment": False,
            "min_length": 3,
            "min_df": 4,
            "method": "drdc",
            "top": 1500,
            "methods": ("drdc", "rdc", "mrdc", "dfs", "ig"),
            "classifiers": ("svm", "knn"),
            "sizes": (10, 20, 50, 100, 200, 500, 1000, 1500),
        },
    ),
    Preset(
        "cdcise",
        tr_later("CDCISE paper"),
        tr_later("Short titles: CDCISE against its three ablations and TF-IDF, on 30 to 300 terms."),
        {
            "stop_list": "long",
            "segmenter": "jieba",
            "protect_sentiment": False,
            "parameters": {"k": 61},
            "method": "cdcise",
            "top": 60,
            "methods": ("cdcise", "cise", "cdse", "tcse", "tfidf"),
            "classifiers": ("svm", "knn"),
            "sizes": (30, 40, 50, 60, 70, 80, 90, 100, 110, 130, 160, 180, 200, 230, 250, 280, 300),
        },
    ),
    Preset(
        "ntfidf",
        tr_later("NTF-IDF paper"),
        tr_later("Web pages and papers: stems weighted by field and by spread over the classes, against TF-IDF."),
        {
            "stop_list": "long",
            "protect_sentiment": False,
            "forms": "stem",
            "method": "ntfidf",
            "methods": ("ntfidf", "tfidf"),
            "sizes": (500, 1000, 2000, 4000, "all"),
        },
    ),
]

PRESETS = {preset.name: preset for preset in _ROWS}


def preset_named(name: str) -> Preset:
    if (key := name.strip().lower().replace("-", "_")) not in PRESETS:
        message = tr("There is no preset called {name}. Use one of: {names}.")
        raise Problem(message.format(name=name, names=", ".join(PRESETS)), choice="preset")
    return PRESETS[key]


def with_preset(settings: Settings, name: str) -> Settings:
    """For one run."""
    return replace(settings, **preset_named(name).settings)


def apply_preset(project: Project, name: str) -> None:
    """Saves the preset's settings, as one step that can be undone."""
    preset = preset_named(name)
    with project.change(tr("Apply {preset}").format(preset=tr(preset.title)), Topic.SETTINGS) as change:
        write_settings(change, preset.settings)
