"""The ordinary names of polarities, as they stand in cells, labels and the names of files."""

import re
import unicodedata

_ENGLISH = {1: "positive|pos", -1: "negative|neg", 0: "neutral|neu|neut"}
_CHINESE = {
    1: "正面|正向|正极性|积极|積極|褒义|褒義|好评|好評",
    -1: "负面|負面|负向|負向|负极性|消极|消極|贬义|貶義|差评|差評",
    0: "中性|中立|中评|中評",
}
# These mean a polarity only when they are the whole of a cell or a label.
_ALONE = {
    1: r"\+|good|favou?rable|satisfied|like|liked|recommended|正|褒|好|满意|滿意|推荐|推薦",
    -1: "-|bad|unfavou?rable|dissatisfied|disliked?|not recommended|负|負|贬|貶|差|坏|不满意|不滿意|不推荐|不推薦",
    0: "none|mixed|中|一般",
}
_NAMES = {
    polarity: re.compile(
        rf"(?:(?:very|somewhat|strongly|weakly|strong|weak|非常)[ _-]?)?"
        rf"(?:{_ENGLISH[polarity]}|{_CHINESE[polarity]}|{_ALONE[polarity]})"
        r"(?:[ _-]?(?:words?|reviews?)|情感|评价|评论|词)?"
    )
    for polarity in (1, -1, 0)
}
_IN_FILE_NAMES = {
    polarity: re.compile(rf"(?<![a-z])(?:{_ENGLISH[polarity]})(?:words?|dict|list|s)?(?![a-z])|{_CHINESE[polarity]}")
    for polarity in (1, -1)
}


def polarity_named(name: str) -> int | None:
    """+1, -1, 0 for a neutral name, or None for any other."""
    plain = unicodedata.normalize("NFKC", name).strip().casefold()
    return next((polarity for polarity, pattern in _NAMES.items() if pattern.fullmatch(plain)), None)


def polarity_of_file(stem: str) -> int | None:
    """A name with both polarities in it tells nothing, unless it ends as exported lists do."""
    plain = re.sub("(?<=[a-z])(?=[A-Z])", " ", stem).casefold()
    found = [polarity for polarity, pattern in _IN_FILE_NAMES.items() if pattern.search(plain)]
    if len(found) == 2 and plain.endswith(("-positive", "-negative")) and "positive-negative" not in plain:
        return polarity_named(plain.rpartition("-")[2])
    return found[0] if len(found) == 1 else None
