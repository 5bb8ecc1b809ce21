"""The part of speech of a Chinese word: one for each word, whatever its sentence.

The tags are those of jieba's dictionary, which calls many everyday adjectives verbs or names (好吃, 新鲜). The lists
here, which are model-written, set the common ones right.
"""

from functools import lru_cache

from termsift.engine.text.characters import simplify
from termsift.language import tr_later

PARTS_OF_SPEECH = {
    "noun": tr_later("Nouns"),
    "verb": tr_later("Verbs"),
    "adjective": tr_later("Adjectives"),
    "adverb": tr_later("Adverbs"),
    "idiom": tr_later("Idioms"),
    "other": tr_later("Other words"),
}

# By the first letter of the tag. Names, places and abbreviations are nouns.
_OF_TAG = dict.fromkeys("njs", "noun") | dict.fromkeys("abz", "adjective") | dict.fromkeys("il", "idiom")
_OF_TAG |= {"v": "verb", "d": "adverb"}
_GRADES = "不太", "不怎么", "真是", "很", "太", "挺", "超", "真", "蛮", "最", "较", "更", "好", "不"

_ADJECTIVES = """
多 棒 吵 干 凉 腻 热 咸 晚 辣 美 酸 乱 烫 顺 爽 忙 滑 香 沉 暗 值 肥 准 蔫 虚 亮 猛 渣 逗 松 炫 柴 静 堵 烦 糙
坑 赞 烂 久 牛 油 重 卡 好吃 好喝 好看 好用 好闻 好听 好玩 好笑 好找 难吃 难喝 难看 难用 难闻 难听 难受 难过
难得 满意 失望 实惠 新鲜 划算 差劲 热情 开心 安静 合身 实用 恶心 到位 陈旧 准时 及时 奇怪 温馨 可怕 合理 生气
周到 贴心 超值 感动 人性化 负责 用心 齐全 可爱 吓人 坑人 给力 时尚 高兴 专业 修身 纠结 帅气 小贵 客气 理想 灵敏
油腻 气愤 无奈 有意思 有用 普通 细心 可惜 伤心 离谱 礼貌 夸张 气派 吃力 美味 自然 深刻 热心 压抑 顺滑 结实 公道
可恶 讲究 霸气 闹心 精彩 真实 正宗 可口 奇葩 廉价 合算 全面 单调 爽口 敬业 地道 过瘾 小巧 过分 过份 冷清 弱智
感人 出色 兴奋 鸡肋 寒酸 漫长 规整 缺德 尽职 尽责 可笑 搞笑 挑剔 省心 别致 轻快 入味 马虎 和善 刺激 透气 吵闹
杂乱 小气 相似 客观 整齐 刺鼻 卡顿 愤怒 高端 体贴 美观 有型 流行 震撼 美丽 靠谱 诚信 棒棒 棒棒哒 幸运 悲伤 快乐
恐怖 惊恐 恐慌 无聊 无语 省油 费油 耐心 放心 便宜 舒服 糟糕 麻烦 粗糙 清楚 不行 很多 很少 不少
"""
_VERBS = """
谢谢 明白 换 换货 换房 聊天 上市 续航 信任 耗电 超时 不如 不想 不到 不能 不会 不要 不用 不敢 不值 后悔 吐槽 退货
送餐 等 哭 笑 点赞
"""
_NOUNS = """
好评 差评 好处 难度 服务 配送 包装 快递 物流 感觉 体验 评价 设计 配置 份量 分量
"""
_ADVERBS = """
很 太 挺 更 最 非常 特别 超级 十分 相当 比较 有点 有点儿 真是 真是太 根本 完全
"""
_LISTED = {
    word: part
    for part, listed in {"adjective": _ADJECTIVES, "verb": _VERBS, "noun": _NOUNS, "adverb": _ADVERBS}.items()
    for word in listed.split()
}


@lru_cache(maxsize=500_000)
def part_of_speech(word: str) -> str:
    """A key of `PARTS_OF_SPEECH`."""
    word = simplify(word)
    if word in _LISTED:
        return _LISTED[word]
    # The segmenter often leaves an adjective stuck to its degree word or negator: 太咸, 不好.
    for grade in _GRADES:
        rest = word.removeprefix(grade)
        if 0 < len(rest) < len(word) <= 5 and part_of_speech(rest) == "adjective":
            return "adjective"
    import rjieba  # it loads its dictionary on import

    # Of a word that the dictionary knows only in pieces, the last piece is the head.
    return _OF_TAG.get(rjieba.tag(word)[-1][1][0], "other")
