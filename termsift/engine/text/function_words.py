"""Words that hold a sentence together and say nothing of its subject. The lists are model-written.

A word that is often content is left out, however common: up (top up), back, like, well, 好, 大, 一般, 可以, 等, 点.
"""

_ENGLISH = """
a an the this that these those some any each every either neither both all another other such no i me my mine
myself we us our ours ourselves you your yours yourself yourselves he him his himself she her hers herself it
its itself they them their theirs themselves who whom whose which what when where why how whether whoever
whatever whenever am is are was were be been being have has had having do does did doing will would shall should
can could may might must i'm i've i'd i'll we're we've we'd we'll you're you've you'd you'll he's he'd he'll
she's she'd she'll it's it'd it'll they're they've they'd they'll that's there's here's what's who's let's im
ive youre thats u ur n s t d ll m re ve not nor isn't aren't wasn't weren't hasn't haven't hadn't doesn't don't
didn't won't wouldn't shouldn't can't cannot couldn't mustn't and or but if then else because as so than though
although while until unless since yet of to in on at by for from with about into onto upon within through during
between among against before after above below under over across toward towards via per there here also just
only even too very more most much many etc rt http https www com
"""
_CHINESE = """
的 地 得 之 了 着 过 所 的话 似的 来说 而已 罢了 等等 之类 来着 啊 吧 呢 吗 嘛 呀 哦 啦 呗 哟 哇 噢 喔 嗯 么 咯
哒 喽 哈 呐 嘞 哩 我 你 您 他 她 它 我们 你们 他们 她们 它们 咱 咱们 俺 自己 人家 别人 大家 本人 其 其他 其它
其中 其余 彼此 这 那 此 该 各 每 某 这个 那个 这些 那些 这种 那种 这样 那样 这么 那么 这里 那里 这儿 那儿 这边
那边 这次 那次 这是 那是 如此 各个 各种 各位 某个 某些 任何 所有 一切 有的 有些 别的 谁 啥 哪 咋 什么 怎么 怎样
怎么样 如何 为什么 为何 哪个 哪些 哪里 哪儿 几 一 个 些 一个 一些 一种 一下 一样 是 有 在 会 能 要 就是 还是
只是 也是 都是 而是 还有 是否 能否 把 被 给 让 对 向 从 到 往 于 以 为 与 和 跟 同 及 比 由 自 将 当 按 对于
关于 由于 为了 除了 按照 根据 通过 随着 至于 作为 自从 直到 或 或者 或是 以及 并 并且 而 而且 且 但 但是 可 可是
不过 然而 却 虽 虽然 尽管 即使 就算 哪怕 因 因为 所以 因此 因而 于是 从而 如 如果 若 要是 假如 只要 只有 除非
无论 不论 不管 既 既然 否则 不然 不但 不仅 况且 何况 另外 此外 然后 接着 比如 例如 总之 甚至 则 即 乃 也 都 就
才 又 再 还 只 便 已 已经 曾 曾经 正在 仍 仍然 其实 当然 反正 上 下 中 里 内 时 时候 年 月 日 之后 之前 之间
之一 以上 以下 不 没 没有 不是 很 太 更 最
"""

_NEGATORS = """
not no never without cannot hardly cant dont didnt doesnt isnt wasnt wont 不 没 没有 木有 未 无 别 不是 不太
不会 不能 不要 不够 不算 不怎么 毫无 并非 没什么 没法 无法
"""
_DEGREE_WORDS = """
very so too really extremely highly most 很 太 更 最 挺 蛮 超 巨 真 非常 特别 超级 十分 相当 比较 有点 有点儿
极其
"""

FUNCTION_WORDS = frozenset([*_ENGLISH.split(), *_CHINESE.split(), *"0123456789"])
"""A lone digit is mostly a piece of a time, a date or a score."""
NEGATORS, DEGREE_WORDS = frozenset(_NEGATORS.split()), frozenset(_DEGREE_WORDS.split())
"""The common words that are read together with the next. A project's lexicon has its own, for scoring."""
