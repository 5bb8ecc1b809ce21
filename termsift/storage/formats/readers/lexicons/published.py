"""The published layouts that are lines of text: HowNet, MPQA, LIWC and SentiWordNet."""

import re
from collections import defaultdict
from collections.abc import Sequence

from termsift.language import tr
from termsift.storage.formats.readers.lexicons.grids import Line, most
from termsift.storage.formats.readers.lexicons.words import TOP_OF_SCALE, Word, WordList
from termsift.storage.formats.readers.table import Skip
from termsift.storage.polarity_names import polarity_named

_HOWNET_TITLE = re.compile(r"(?:中文|英文)?(程度级别|主张)词语\s+\d+")
_HOWNET_SECTION = re.compile(r"(\d)\.\s*[“\"{].*")
_HOWNET_DEGREES = {"1": 2.0, "2": 1.5, "3": 1.2, "4": 0.7, "5": 0.5, "6": 1.7}
_MPQA_FIELD = re.compile(r"(\w+)=(\S+)")
_MPQA_SIZES = {"strongsubj": 2.5, "weaksubj": 1.5}
_LIWC_CATEGORY = re.compile(r"\s*(\d+)\s+([^\t(]+)")
_LIWC_CONDITION = re.compile(r"(?:\([\d ]*\)|<[^<>]*>)\d+/?")
_LIWC_SIDES = {"posemo": 1, "emo_pos": 1, "tone_pos": 1, "negemo": -1, "emo_neg": -1, "tone_neg": -1}
_SYNSET = re.compile(r"[anrsv]\t\d+\t(\d(?:\.\d+)?)\t(\d(?:\.\d+)?)\t([^\t]+#\d+)(?:\t|$)")
_FAINTEST = 0.5


def read_published(lines: Sequence[Line]) -> WordList | None:
    """None if the lines are in no such layout. HowNet's sentiment lists are plain lists under a title."""
    if lines and (title := _HOWNET_TITLE.match(lines[0][1])):
        return _read_hownet(lines[1:], title[1] == "程度级别")
    if lines and lines[0][1].strip() == "%" and any(line.strip() == "%" for _, line in lines[2:]):
        return _read_liwc(lines[1:])
    if most(lines, lambda line: "word1=" in line[1]):
        return _read_mpqa(lines)
    return _read_sentiwordnet(lines) if most(lines, lambda line: _SYNSET.match(line[1])) else None


def side_of_category(name: str) -> int:
    """The polarity that one of LIWC's categories stands for, or 0."""
    plain = name.casefold()
    return (
        _LIWC_SIDES.get(plain) or (len(plain) > 1 and polarity_named(re.sub("[ _]?emotions?|情绪词?", "", plain))) or 0
    )


def _read_hownet(lines: Sequence[Line], of_degrees: bool) -> WordList:
    found, degree = WordList("HowNet"), None
    for number, line in lines:
        if section := _HOWNET_SECTION.match(line):
            degree = _HOWNET_DEGREES.get(section[1])
        elif of_degrees:
            found.words.append(Word(number, line, size=degree, kind="degree"))
        else:
            found.skip_without_polarity(number)
    return found


def _read_mpqa(lines: Sequence[Line]) -> WordList:
    found = WordList("MPQA")
    for number, line in lines:
        fields = dict(_MPQA_FIELD.findall(line))
        polarity = polarity_named(fields.get("priorpolarity", "")) if "word1" in fields else None
        found.add(number, fields.get("word1", ""), polarity, _MPQA_SIZES.get(fields.get("type", "")))
    return found


def _read_liwc(lines: Sequence[Line]) -> WordList:
    """Numbered categories, a line of %, and then each word with the numbers of its categories."""
    found = WordList("LIWC")
    end = next(at for at, (_, line) in enumerate(lines) if line.strip() == "%")
    names = {int(each[1]): each[2].strip() for _, line in lines[:end] if (each := _LIWC_CATEGORY.match(line))}
    sides = {code: side for code, name in names.items() if (side := side_of_category(name))}
    for number, line in lines[end + 1 :]:
        # Of a condition such as (02 134)125/464, what holds otherwise is kept.
        term, *rest = _LIWC_CONDITION.sub(" ", line).strip().split("\t")
        parts, codes = term.split(), " ".join(rest).split()
        while not rest and len(parts) > 1 and parts[-1].isdecimal():
            codes.insert(0, parts.pop())
        known = [int(code) for code in codes if code.isdecimal() and int(code) in names]
        if re.search(r"\(\w+\*?\)", term):
            found.skipped.append(Skip(number, tr("It holds only on a condition, which Termsift does not read.")))
        elif not known or len(known) < len(codes):
            found.skipped.append(Skip(number, tr("Its categories are not all listed at the top of the file.")))
        else:
            marked = [sides[code] for code in known if code in sides]
            found.add_sides(number, " ".join(parts), marked, [names[code] for code in known])
    return found


def _read_sentiwordnet(lines: Sequence[Line]) -> WordList:
    found = WordList("SentiWordNet")
    senses: dict[str, list[tuple[int, float, float]]] = defaultdict(list)
    for number, line in lines:
        if not (synset := _SYNSET.match(line)):
            found.skipped.append(Skip(number, tr("It has no term.")))
            continue
        for term, rank in re.findall(r"(\S+)#([1-9]\d*)", synset[3]):
            senses[term.replace("_", " ")].append((number, float(synset[1]) - float(synset[2]), 1 / int(rank)))
    for term, rated in senses.items():
        mean = TOP_OF_SCALE * sum(score * weight for _, score, weight in rated) / sum(each[2] for each in rated)
        found.add(rated[0][0], term, (mean >= _FAINTEST) - (mean <= -_FAINTEST), round(abs(mean), 2))
    found.notes.append(tr("A word's strength is the mean over its senses, in which the commoner count for more."))
    return found
