"""Small generated corpora, and projects made of them."""

import csv
import random

from termsift.storage.project.additions import add_documents
from termsift.storage.project.changes import Topic
from termsift.storage.project.documents import NewDocument, read_documents
from termsift.storage.project.file import Project
from termsift.storage.project.queries import Filter, find_documents
from termsift.workflows.corpus.label_sets import new_label_set
from termsift.workflows.corpus.texts import stream

WORDS = {
    "en": {
        "positive": "great excellent love sturdy crisp recommend",
        "negative": "terrible awful broke flimsy refund laggy",
        None: "phone screen battery box delivery cable price camera charger keyboard speaker manual seller colour",
    },
    "zh": {
        "好评": "不错 满意 喜欢 流畅 清晰 推荐",
        "差评": "失望 垃圾 卡顿 退货 难用 后悔",
        None: "手机 屏幕 电池 包装 物流 价格 相机 键盘 客服 颜色 系统 外观 声音 卖家",
    },
}
TOPICS = {"room": ("bed", "shower"), "food": ("soup", "breakfast"), "price": ("bill", "fee")}


def reviews(count=200, language="en", seed=0, noise=0.1):
    """(text, label) pairs: two words of the label's own, each wrong with chance `noise`, among five neutral ones."""
    chance = random.Random(seed)
    words = {label: listed.split() for label, listed in WORDS[language].items()}
    labels = [label for label in words if label]
    made = []
    for number in range(count):
        telling = [chance.choice(words[labels[(number + (chance.random() < noise)) % 2]]) for _ in range(2)]
        parts = telling + chance.sample(words[None], 5)
        chance.shuffle(parts)
        made.append((("，" if language == "zh" else " ").join(parts), labels[number % 2]))
    return made


def complaints(count):
    """(text, labels) pairs. Each topic has its own words, and some texts are about none."""
    chance, neutral = random.Random(0), WORDS["en"][None].replace("price", "").split()
    made = []
    for _ in range(count):
        topics = [name for name, share in zip(TOPICS, (0.5, 0.3, 0.2), strict=True) if chance.random() < share]
        words = [chance.choice(TOPICS[name]) for name in topics] + chance.sample(neutral, 5)
        made.append((" ".join(chance.sample(words, len(words))), ";".join(topics) or "(none)"))
    return made


def write_csv(path, rows, header=("text", "label")):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([header, *rows])
    return path


def make_project(path, rows, test_rows=()):
    project = Project.open(path, create=True)
    documents = [NewDocument(*row) for row in rows] + [NewDocument(*row, is_test=True) for row in test_rows]
    with project.change("Import", Topic.DOCUMENTS, Topic.LABELS) as change:
        columns = {name: None for each in documents for name in each.columns or ()}
        add_documents(change, documents, name="generated", columns=list(columns))
    return project


def make_multi_project(path, rows, test_rows=()):
    new_label_set(Project.open(path, create=True), "topics", multi=True)
    return make_project(path, rows, test_rows)


def every_document(project):
    return stream(project, find_documents(project, Filter()), read_documents)
