"""The words that Termsift itself writes into tables: headers, and cells such as where a label came from.

They are not in the window's catalogue, because a file written in either language must be read back in both.
"""

import re
from collections.abc import Collection, Iterable, Iterator, Sequence

from termsift.language import is_chinese


def _pairs(text: str) -> dict[str, str]:
    return dict(pair.split("=") for pair in re.split(r",\s*", text))


_READ_BACK = _pairs("""id=文档编号, source_id=原编号, text=文本, label=标签, label_source=标签来源, is_test=是否测试集,
    field_lengths=字段长度, predicted=预测类别, because=预测依据, note=备注""")
_RANGES = {"": "", "_share": "占比", "_low": "区间下限", "_high": "区间上限", "_differs": "差异显著"}
_SIDES = {"positive": "好评", "negative": "差评", "neutral": "中评", "score": "得分"}
_HEADERS = {
    **_READ_BACK,
    **_pairs("""flagged=已加标记, confidence=置信度, polarity=极性, words=词数, hits=命中词,
    rank=名次, term=词语, documents=文档数, documents in class=本类文档数, sentiment=情感,
    before=前文, after=后文, negated=是否被否定, quote=原话,
    strength=强度, source=来源, status=状态, kind=词条种类, origin=来源类型, category=类目, beside=搭配词,
    name=名称, count=其中计入篇数, share=占比, low=区间下限, high=区间上限, estimated=是否为估计值, differs=差异显著,
    method=方法, classifier=分类器, size=特征数量, terms=实际特征数量, term_kind=词语类型, weighting=加权方式,
    measure=指标, accuracy=准确率, macro_f1=宏平均 F1, micro_f1=微平均 F1, one_vs_rest_accuracy=一对其余准确率,
    spread=标准差, against=对比方法, against_classifier=对比分类器, difference=差值, difference_low=差值下限,
    difference_high=差值上限, p=p 值, repeat=重复序号, fold=折序号,
    class=类别, a=标注者甲, b=标注者乙, a_said=甲的标签, b_said=乙的标签, agreed=一致篇数, value=数值"""),
    **{side + part: name + ending for side, name in _SIDES.items() for part, ending in _RANGES.items()},
}
_AROUND_NAMES = {
    r"(.+)_source": r"\1_来源",
    r"documents in (.+)": r"文档数：\1",
    r"count:(.+)": r"提及次数：\1",
    r"score:(.+)": r"得分：\1",
}
_POLARITIES = _pairs("positive=正面, negative=负面, neutral=中性")
_CELLS = {
    "label_source": _pairs("imported=导入, mapped=由评分转换, hand=手动标注, predicted=模型预测"),
    "polarity": _POLARITIES,
    "sentiment": _POLARITIES,
    "status": _pairs("accepted=已采纳, suggested=待定, rejected=已拒绝, inactive=未启用, conflict=有冲突"),
    "kind": _pairs("sentiment=情感词, negator=否定词, degree=程度词, whole=不切分的词, category=类目词"),
    "origin": _pairs("bundled=内置, imported=导入, corpus=建议, analyst=手动"),
}
_ENGLISH_CELLS = {key: {chinese: english for english, chinese in cells.items()} for key, cells in _CELLS.items()}
_UNNAMED = re.compile(r"column \d+|第 \d+ 列")

Rows = Iterable[Sequence[object]]


def in_language(columns: Sequence[str], rows: Rows, theirs: Collection[str]) -> tuple[Sequence[str], Rows]:
    """The table in the current language. The analyst's columns, `theirs`, stay as they are, names and cells.

    So does a header of ours whose Chinese name one of those has.
    """
    if not is_chinese():
        return columns, rows
    names = [name if name in theirs or (new := own_header(name)) in columns else new for name in columns]
    keys = ["" if name in theirs else "label_source" if name.endswith("_source") else name for name in columns]
    worded = [(place, _CELLS[key]) for place, key in enumerate(keys) if key in _CELLS]

    def translated() -> Iterator[Sequence[object]]:
        for row in map(list, rows):
            for place, words in worded:
                row[place] = words.get(str(row[place]), row[place])
            yield row

    return names, translated()


def english_headers(columns: Sequence[str]) -> tuple[str, ...]:
    """Those of an export or a hand-out as the command line writes them. Any other file's are left alone."""
    known = {chinese: english for english, chinese in _READ_BACK.items() if english not in columns}
    found = [known.get(name, name) for name in columns]
    if "label_source" in found:
        sources = {f"{name}_来源": f"{name}_source" for name in columns}
        return tuple(sources.get(name, name) for name in found)
    if {"predicted", "because"} <= set(found) or (found[:2] == ["id", "text"] and columns[0] != "id"):
        return tuple(found)
    return tuple(columns)


def english_cell(column: str, cell: str) -> str:
    """`column` is an English header."""
    return _ENGLISH_CELLS.get(column, {}).get(cell, cell)


def unnamed_column(number: int) -> str:
    return f"第 {number} 列" if is_chinese() else f"column {number}"


def is_unnamed(column: str) -> bool:
    return _UNNAMED.fullmatch(column) is not None


def own_header(name: str) -> str:
    """In the current language."""
    if not is_chinese():
        return name
    matches = ((re.fullmatch(english, name, re.DOTALL), chinese) for english, chinese in _AROUND_NAMES.items())
    return _HEADERS.get(name) or next((found.expand(chinese) for found, chinese in matches if found), name)
