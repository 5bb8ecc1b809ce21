"""The fixed words that shape how entries are read. Negators and degree words are the analyst's, and not here."""


def listed(words: str) -> tuple[str, ...]:
    return tuple(map(str.strip, words.split(",")))


IDIOMS = listed("""
    不得不说, 不能不说, 想象中, 想像中, 传说中,
    不得不, 不能不, 不仅, 不但, 不光, 不只, 不单, 不止, 不管, 不论, 无论, 不然, 要不, 要不是, 不少, 不断, 不久,
    不禁, 不由得, 不知道, 不知, 不小心, 不一会, 差不多, 对不起, 不好意思, 忍不住, 舍不得, 动不动, 怪不得, 恨不得,
    巴不得, 说不定, 没想到, 想不到, 没准, 没事, 无非, 非常规, 不用说, 别说, 别看, 别的, 别人, 一般来说, 一般情况,
    一般都, 一般人, 好不容易, 好像, 好几, 好多, 好久, 最好是, not only, not just, not to mention, no wonder,
    no matter, no doubt, without doubt, without a doubt, why not, whether or not, or not, if not, nothing but,
    nothing short of, none other, last but not least, can't help, cannot help, couldn't help, couldn't be more,
    couldn't agree more, can't wait, cant wait, never been more, never been so, as well, a great deal,
    a good deal of
""")
"""They hold a negator or an entry, and neither negate nor carry sentiment."""

MORE_IDIOMS = listed("so so much, so so many, 大小, 高低, 多少, 长短")
"""From the second edition of the rules."""

CONTRASTS = ("but", "however", "但", "但是", "可是", "不过", "然而", "只是")
"""What follows one of these is what the writer means."""

LATE_NEGATORS = ("不起来", "不到哪", "不了多少", "不了哪")
"""They negate the word before them: 高兴不起来."""

CLAUSE_CLOSERS = listed("不说, 不算, 的话, 而已, 罢了, 似的, 来说, 来讲, 来着, 之外, 以外, 与否")
"""They belong to a whole clause, though a segmenter may join one to the word before it."""

GLUE = frozenset("的了得地着过啊呀吧呢哦啦嘛是也都还就又真点些死极透于儿")
"""Characters that a segmenter glues to a word without changing what it means."""

ALSO_NOUNS = "卡牛美值"
"""Entries that as often name a thing or a place. They need an adverb before them or a complement after."""
ADVERBS, COMPLEMENTS = "也都还就又会常老总易", "死得爆极"
PERSONS = "你您我"
ATTRIBUTES = "性度感量率力"
"""They make a noun of a quality."""

BEFORE_NOUN = ("", " ", "-", "的")
"""What may stand between an adjective and its noun."""

TRANSPARENT = listed("""
    想象中, 想像中, 想象, 想像, 预期, 传说中, 评论, 以前, 之前, 什么, 任何, 发现, 出现, 遇到, 觉得, 感觉, 认为,
    看到, 看出, 一点, 一丝, 丝毫, 明显, 让人, 令人, 让我, 说, 啥, 的, 得, 是, 有, 过, 会, 能, 要, 算, 再, 到, 出,
    多, 大
""")
"""Negation passes through these at no cost: 没有发现任何问题."""

SENTENCE_ENDS = ".!?;。\n"
CLAUSE_ENDS = SENTENCE_ENDS + ",:()[]<>~|、…—\t"
NEW_CLAUSE = "and|because|cause|cuz|so that|although|though|while|until|unless|except|since|when|which|who"
NEW_CHINESE_CLAUSE = "而且|并且|所以|因为|结果|否则|就|还|也|都|却|又"
ALTERNATIVES = frozenset({"or", "nor", "或", "或者", "和", "与"})
"""They carry negation on to the next entry: not fast or cheap."""

FUNCTION_WORDS = listed("""
    a, an, the, this, that, these, those, i, me, my, we, us, our, you, your, he, him, his, she, her, it, its,
    they, them, their, there, here, am, is, are, was, were, be, been, being, do, does, did, have, has, had, will,
    would, shall, should, can, could, may, might, must, i'm, i've, i'd, i'll, it's, that's, there's, he's, she's,
    you're, they're, we're, what's, im, of, in, on, at, by, for, with, from, to, into, about, as, than, then,
    and, or, if, because, while, when, where, which, who, whom, what, how, why, also, just, even, only, all, any,
    some, each, both, other, one, two, up, out, off, over, again, s, t, br,
    many, much, often, still, always, yet, unless, instead, anything, something, every, own, among, between,
    是, 说, 能, 要, 会, 想, 做, 有, 给, 让, 去, 来, 到, 拿, 用, 看, 买, 带, 算, 可能, 就是, 还是, 还有, 这是, 应该, 需要
""")
"""Words that may be associated with one polarity in a corpus, and are still no entry."""

IRREGULAR_VERBS = listed("""
    bleed bled, blow blew blown, break broke broken, come came, fall fell fallen, feel felt, fight fought,
    forget forgot forgotten, freeze froze frozen, get got gotten, give gave given, go goes going went gone,
    lose lost, make made, mislead misled, run ran, shine shone, shrink shrank shrunk, steal stole stolen,
    stick stuck, stink stank stunk, take took taken, tear tore torn, throw threw thrown, wear wore worn, win won
""")

NOT_INFLECTED = listed("""
    banner, butter, charger, cooler, corner, digest, earnest, evening, flower, goods, letter, liver, manner,
    matter, modest, news, number, offer, priest, shower, sticker, summer
""")
"""They only look like forms of another word."""
