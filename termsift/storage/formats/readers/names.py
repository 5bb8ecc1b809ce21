"""What the name of a column says about it, in English and Chinese."""

import re
import unicodedata
from typing import NamedTuple

# Within a kind, the earlier name is the surer one.
_NAMES = {
    "text": """text 文本 评论内容 評論內容 评价内容 評價內容 review 评论 評論 comment content 内容 內容 sentence
        句子 tweet message document 短评 短評 点评 點評 留言 微博 弹幕 彈幕 feedback 反馈 utterance phrase post
        article 文章 新闻 新聞 txt doc msg sms verbatim 语料 語料 评语 評語 原文""",
    "wording": """description 描述 评价 評價 意见 意見 data response answer question query headline snippet input
        summary remark opinion""",
    "label": """label 标签 標籤 標簽 class sentiment 情感 情感倾向 情感傾向 polarity 极性 極性 target 类别 類別
        分类 分類 标注 標註 情绪 情緒 emotion 倾向 傾向 態度 态度 classification""",
    "grouping": """category cat topic intent rating 评分 評分 star 星级 星級 打分 type 类型 類型 score 分数 分數
        得分 overall choice tag y 主题 主題 等级 等級 grade taxonomy""",
    "id": "sourceid id 序号 序號 编号 編號 no index idx uid uuid #",
    "title": "title 标题 標題 题目 題目 题名 題名 篇名 subject",
    "keywords": "keyword 关键词 關鍵詞 关键字 關鍵字 keyphrase",
    "abstract": "abstract abst 摘要",
    "body": "body 正文 全文",
    "anchor": "anchor anchortext 锚文本 錨文本",
    "html": "html 网页 網頁",
    "detail": """date time at timestamp year month 日期 时间 時間 user author reviewer name 用户 用戶 作者 昵称
        暱稱 名称 名稱 姓名 url link 链接 source 来源 來源 language lang 语言 city country region location 城市
        地区 地區 product 商品 产品 產品 brand 品牌 price 价格 count length confidence note 备注 備註 file split
        set gender 性别 like vote 点赞 annotator""",
}
# These say "label" whatever stands before them, as in airline_sentiment. A user type or a 酒店星级 is no label.
_ALWAYS_LABELS = (
    "label", "sentiment", "polarity", "emotion", "rating", "topic", "intent", "情感", "倾向", "傾向", "极性", "極性",
    "情绪", "情緒", "标注", "標註", "评分", "評分", "打分",
)  # fmt: skip
_QUALIFIERS = ("gold", "true", "final", "overall", "news", "main", "人工", "总体", "综合", "一级", "二级")
_RANKS = {name: (kind, rank) for kind, names in _NAMES.items() for rank, name in enumerate(names.split())}
_WORD = re.compile(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])|[^\W\d_A-Za-z]+|#")
_REMARK = re.compile(r"(?<=\S)\s*\([^)]*\)$")
_CODING = re.compile(r"(?<=.)(?:id|idx|index|code|name|desc|value|名称|名稱|编号|編號|代码|值)$")
_LONGEST_NAME = 40


class Meaning(NamedTuple):
    kind: str
    """A key of the table of names, or empty."""
    partly: bool = False
    """Only the end of the name is known, as in "Review Text"."""
    rank: int = 0


def plain_name(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def names_a_label(name: str) -> bool:
    """Whether the name says that its column is the class of the text, and not of its writer or anything else."""
    meaning, words = meaning_of(name), _words(name)
    if meaning.kind not in ("label", "grouping"):
        return False
    if not meaning.partly or "".join(words).removesuffix("s").endswith(_ALWAYS_LABELS):
        return True
    first = words[0] if words[0].isascii() else words[0][:2]
    return first in _QUALIFIERS or meaning_of(first).kind in ("text", "wording", "label", "grouping")


def meaning_of(name: str) -> Meaning:
    if len(name) > _LONGEST_NAME or not (words := _words(name)):
        return Meaning("")
    # "Class Index" and 类别名称 are ways to write the class, and not an id or a name.
    if (coded := _RANKS.get(_CODING.sub("", joined := "".join(words)))) and coded[0] in ("label", "grouping"):
        return Meaning(coded[0], joined not in _RANKS, coded[1])
    # In both languages the last word says what a thing is: a review date is a date, and 评论内容 is 内容.
    last = words[-1]
    endings = [last] if last.isascii() else [last[start:] for start in range(len(last) - 1)]
    for place, ending in enumerate([joined, *endings]):
        if known := _RANKS.get(ending) or _RANKS.get(ending.removesuffix("s")):
            return Meaning(known[0], place > 0, known[1])
    return Meaning("")


def _words(name: str) -> list[str]:
    return [word.lower() for word in _WORD.findall(_REMARK.sub("", unicodedata.normalize("NFKC", name).strip()))]
