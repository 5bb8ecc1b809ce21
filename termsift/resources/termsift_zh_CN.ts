<?xml version='1.0' encoding='utf-8'?>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
 <context>
  <name>Termsift</name>
  <message>
   <source>and {count:,} more</source>
   <translation>另有 {count:,} 项</translation>
  </message>
  <message>
   <source>This computer has no font for the figure's text. Install Noto Sans CJK, or save it as SVG.</source>
   <translation>这台电脑没有能显示图中文字的字体。请安装 Noto Sans CJK，或改存为 SVG。</translation>
  </message>
  <message>
   <source>How closely the classifier fits the training documents. Lower is smoother.</source>
   <translation>分类器对训练文档的拟合程度。数值越小，越不容易过拟合。</translation>
  </message>
  <message>
   <source>Neighbours</source>
   <translation>近邻数</translation>
  </message>
  <message>
   <source>How many of the most similar documents vote.</source>
   <translation>取最相似的几篇文档来投票。</translation>
  </message>
  <message>
   <source>A linear support vector machine: usually the most accurate on text.</source>
   <translation>线性支持向量机：在文本上通常最准确。</translation>
  </message>
  <message>
   <source>Naive Bayes</source>
   <translation>朴素贝叶斯</translation>
  </message>
  <message>
   <source>Multinomial naive Bayes: quick, and good with few labels.</source>
   <translation>多项式朴素贝叶斯：速度快，标注少时表现好。</translation>
  </message>
  <message>
   <source>MaxEnt</source>
   <translation>最大熵</translation>
  </message>
  <message>
   <source>Maximum entropy, also called logistic regression.</source>
   <translation>最大熵，又称逻辑回归。</translation>
  </message>
  <message>
   <source>The most similar training documents vote. Slow on large corpora.</source>
   <translation>由最相似的训练文档投票。语料大时较慢。</translation>
  </message>
  <message>
   <source>No term is left after the text settings. Add documents, or lower the minimum document frequency.</source>
   <translation>按当前的文本设置，没有剩下任何词语。请添加文档，或调低“最少文档数”。</translation>
  </message>
  <message>
   <source>{name} must be one of {choices}, not {value}.</source>
   <translation>{name} 必须是 {choices} 之一，不能是 {value}。</translation>
  </message>
  <message>
   <source>{name} must be a whole number from {low} to {high}, not {value}.</source>
   <translation>{name} 必须是 {low} 到 {high} 之间的整数，不能是 {value}。</translation>
  </message>
  <message>
   <source>{name} must be a number from {low} to {high}, not {value}.</source>
   <translation>{name} 必须是 {low} 到 {high} 之间的数，不能是 {value}。</translation>
  </message>
  <message>
   <source>Smoothing</source>
   <translation>平滑</translation>
  </message>
  <message>
   <source>Added to each count of documents, so that a term found in one class only still has a score.</source>
   <translation>加到每个文档计数上，使只出现在一个类别中的词语也有得分。</translation>
  </message>
  <message>
   <source>λ balance</source>
   <translation>λ 平衡</translation>
  </message>
  <message>
   <source>Near 1 favours common terms, and near 0 terms of one class only.</source>
   <translation>接近 1 时偏向常见词语，接近 0 时偏向只属于一个类别的词语。</translation>
  </message>
  <message>
   <source>Window</source>
   <translation>窗口</translation>
  </message>
  <message>
   <source>Two terms go together if they are within this many positions.</source>
   <translation>两个词的间隔不超过此值，即视为共现。</translation>
  </message>
  <message>
   <source>Trees</source>
   <translation>树的数量</translation>
  </message>
  <message>
   <source>More trees give steadier scores, and take longer.</source>
   <translation>树越多，得分越稳定，耗时也越长。</translation>
  </message>
  <message>
   <source>σ agreement</source>
   <translation>σ 一致率</translation>
  </message>
  <message>
   <source>A tree that agrees with the forest less often than this is dropped. The better half always stays.</source>
   <translation>与森林的一致率低于此值的树会被舍弃。较好的一半总会保留。</translation>
  </message>
  <message>
   <source>Your formulas</source>
   <translation>自定义公式</translation>
  </message>
  <message>
   <source>Documents of the class that have the term</source>
   <translation>本类中包含该词的文档数</translation>
  </message>
  <message>
   <source>Documents of other classes that have it</source>
   <translation>其他类中包含该词的文档数</translation>
  </message>
  <message>
   <source>Documents of the class that lack it</source>
   <translation>本类中不含该词的文档数</translation>
  </message>
  <message>
   <source>Documents of other classes that lack it</source>
   <translation>其他类中不含该词的文档数</translation>
  </message>
  <message>
   <source>{formula} gives numbers too large to rank by. Use a smaller power, or its logarithm.</source>
   <translation>{formula} 的数值过大，无法排序。请减小幂次，或取对数。</translation>
  </message>
  <message>
   <source>A formula may have up to {limit} characters.</source>
   <translation>公式最多 {limit} 个字符。</translation>
  </message>
  <message>
   <source>Write * between the factors of a product: {left}*{right}.</source>
   <translation>相乘的两项之间请写 *：{left}*{right}。</translation>
  </message>
  <message>
   <source>The formula is incomplete. Check its brackets, signs and numbers.</source>
   <translation>公式不完整，请检查括号、运算符和数字。</translation>
  </message>
  <message>
   <source>A formula may nest up to {limit} operations.</source>
   <translation>公式最多嵌套 {limit} 层运算。</translation>
  </message>
  <message>
   <source>log, sqrt and abs take one number in brackets; min and max take two or more.</source>
   <translation>log、sqrt、abs 的括号内只有一个参数；min、max 需要两个或更多。</translation>
  </message>
  <message>
   <source>A formula cannot have {part}. Use numbers, {names}, + - * / **, log, sqrt, abs, min and max.</source>
   <translation>公式中不能使用 {part}。可用数字、{names}、+ - * / **、log、sqrt、abs、min 和 max。</translation>
  </message>
  <message>
   <source>What one occurrence in this field counts for.</source>
   <translation>词语在此字段中出现一次，按几次计。</translation>
  </message>
  <message>
   <source>Title weight</source>
   <translation>标题权重</translation>
  </message>
  <message>
   <source>Keywords weight</source>
   <translation>关键词权重</translation>
  </message>
  <message>
   <source>Abstract weight</source>
   <translation>摘要权重</translation>
  </message>
  <message>
   <source>Body weight</source>
   <translation>正文权重</translation>
  </message>
  <message>
   <source>Link text weight</source>
   <translation>链接文字权重</translation>
  </message>
  <message>
   <source>Multiplies the score of every sentiment term. 1 means no boost.</source>
   <translation>每个情感词的得分都乘以此值。1 表示不增强。</translation>
  </message>
  <message>
   <source>β boost</source>
   <translation>β 增强</translation>
  </message>
  <message>
   <source>λ variety</source>
   <translation>λ 多样性</translation>
  </message>
  <message>
   <source>How much a term gains by differing in meaning from those chosen. 0 gives RDC.</source>
   <translation>含义与已选词不同的词可以加多少分。设为 0 即为 RDC。</translation>
  </message>
  <message>
   <source>Word vectors</source>
   <translation>词向量</translation>
  </message>
  <message>
   <source>A GloVe or word2vec text file. Without one, vectors are learned from the training documents.</source>
   <translation>GloVe 或 word2vec 文本文件。不提供时，从训练文档中学习词向量。</translation>
  </message>
  <message>
   <source>Trust in the lexicon</source>
   <translation>词典信任度</translation>
  </message>
  <message>
   <source>Favours a rare sentiment term that points to a class of its own polarity. 0 ignores the lexicon.</source>
   <translation>低频情感词的极性与其倾向类别一致时优先入选。设为 0 则不参考词典。</translation>
  </message>
  <message>
   <source>{size} is not a size. Give a number of terms, a share such as 50%, or all.</source>
   <translation>“{size}”不是有效的特征数量。请填写整数、比例（如 50%）或 all。</translation>
  </message>
  <message>
   <source>Terms chosen together</source>
   <translation>联合选词</translation>
  </message>
  <message>
   <source>Frequency</source>
   <translation>基于频率</translation>
  </message>
  <message>
   <source>Association with a class</source>
   <translation>基于类别相关性</translation>
  </message>
  <message>
   <source>Repeated and weighted words</source>
   <translation>词频与字段加权</translation>
  </message>
  <message>
   <source>Avoiding redundancy</source>
   <translation>去冗余</translation>
  </message>
  <message>
   <source>Short texts</source>
   <translation>短文本</translation>
  </message>
  <message>
   <source>α mix</source>
   <translation>α 混合</translation>
  </message>
  <message>
   <source>The share of information gain in the mix; the rest is χ².</source>
   <translation>信息增益在混合中的占比，其余为 χ²。</translation>
  </message>
  <message>
   <source>Drops the terms that a classifier can best do without. Usually the most accuracy for each term.</source>
   <translation>逐步剔除对分类器最无用的词。特征数量相同时，准确率通常最高。</translation>
  </message>
  <message>
   <source>Mixes information gain and χ², and boosts sentiment terms. A good start for reviews.</source>
   <translation>混合信息增益与 χ²，并增强情感词。分析评论时可从它入手。</translation>
  </message>
  <message>
   <source>Chi-squared</source>
   <translation>卡方</translation>
  </message>
  <message>
   <source>How unlikely the term's spread over the classes is by chance. Strong on most corpora.</source>
   <translation>检验词语与类别的相关程度。在多数语料上表现良好。</translation>
  </message>
  <message>
   <source>Information gain</source>
   <translation>信息增益</translation>
  </message>
  <message>
   <source>How much the term's presence or absence tells about the class. Favours common terms.</source>
   <translation>词语出现与否能提供多少类别信息。偏向常见词语。</translation>
  </message>
  <message>
   <source>Gain ratio</source>
   <translation>增益率</translation>
  </message>
  <message>
   <source>Information gain without its liking for common terms. Favours rare, telling ones.</source>
   <translation>校正了信息增益对常见词的偏好，更看重少见而有区分度的词。</translation>
  </message>
  <message>
   <source>Favours terms that are common in one class and absent from the rest. Good for topics.</source>
   <translation>偏向在一个类别中常见、在其余类别中不出现的词语。适合主题分类。</translation>
  </message>
  <message>
   <source>Expected cross entropy</source>
   <translation>期望交叉熵</translation>
  </message>
  <message>
   <source>Like information gain, but only a term's presence counts. Suits sparse, short texts.</source>
   <translation>类似信息增益，但只考虑词语出现的情况。适合稀疏的短文本。</translation>
  </message>
  <message>
   <source>Bi-normal separation</source>
   <translation>双正态分离</translation>
  </message>
  <message>
   <source>Compares the term's rates on a normal scale. Try it when one class is much smaller.</source>
   <translation>在正态尺度上比较词语的出现率。某个类别特别小时可以一试。</translation>
  </message>
  <message>
   <source>Log odds z-score</source>
   <translation>对数几率 z 值</translation>
  </message>
  <message>
   <source>The log odds ratio over its standard error. Lists terms that are reliably typical.</source>
   <translation>对数优势比除以其标准误。列出确实具有代表性的词语。</translation>
  </message>
  <message>
   <source>Odds ratio</source>
   <translation>优势比</translation>
  </message>
  <message>
   <source>Favours terms that nearly always mean one class, however rare. Needs many terms.</source>
   <translation>偏向几乎只指向一个类别的词语，无论多罕见。需要较多词语。</translation>
  </message>
  <message>
   <source>The log likelihood ratio, weighted by the term's rate in the class. Good with few terms.</source>
   <translation>对数似然比，按词语在该类别中的出现率加权。词语少时表现好。</translation>
  </message>
  <message>
   <source>Lets you set the balance between how common a term is and how one-sided.</source>
   <translation>可自行权衡词语的常见程度与区分度。</translation>
  </message>
  <message>
   <source>Mutual information</source>
   <translation>互信息</translation>
  </message>
  <message>
   <source>Pointwise: any term of one class only scores top. Raise the minimum document frequency.</source>
   <translation>点互信息：只属于一个类别的词语都得最高分。请提高最小文档频率。</translation>
  </message>
  <message>
   <source>Document frequency</source>
   <translation>文档频率</translation>
  </message>
  <message>
   <source>The number of documents with the term. It ignores labels, so use it as a baseline.</source>
   <translation>含有该词的文档数。不使用标注，可作为基线。</translation>
  </message>
  <message>
   <source>The sum of the term's TF-IDF weights. It ignores labels, so use it as a baseline.</source>
   <translation>词语的 TF-IDF 权重之和。不使用标注，可作为基线。</translation>
  </message>
  <message>
   <source>Compares the classes at each count of the term. Suits long documents, such as news.</source>
   <translation>按词语的每种出现次数比较各类别。适合新闻等长文档。</translation>
  </message>
  <message>
   <source>Counts titles and keywords more, and favours one class's steady terms. For pages and papers.</source>
   <translation>标题和关键词计得更重，偏向在一个类别中稳定出现的词语。适合网页和论文。</translation>
  </message>
  <message>
   <source>How much a forest of trees relies on the term. Finds clear opinion words, but is slow.</source>
   <translation>随机森林对该词的依赖程度。能找出明确的观点词，但较慢。</translation>
  </message>
  <message>
   <source>Information gain, less what the chosen terms already tell. Good for a short list.</source>
   <translation>信息增益减去已选词语已提供的信息。适合得到简短的词表。</translation>
  </message>
  <message>
   <source>Builds a set of terms that go with the class but not with each other.</source>
   <translation>选出一组与类别相关、彼此不冗余的词。</translation>
  </message>
  <message>
   <source>RDC, less the term's correlation with the chosen terms. Suits long documents.</source>
   <translation>RDC 减去该词与已选词语的相关度。适合长文档。</translation>
  </message>
  <message>
   <source>RDC, with word vectors to pass over near-synonyms of the chosen terms.</source>
   <translation>在 RDC 的基础上，用词向量跳过已选词语的近义词。</translation>
  </message>
  <message>
   <source>Gives each class its own terms, by word distance and class evidence. For titles and many classes.</source>
   <translation>按词距和类别信息为每个类别各自选词。适合标题和多类别。</translation>
  </message>
  <message>
   <source>CDCISE with class evidence alone. Quicker, and shows what word distance adds.</source>
   <translation>只用类别信息的 CDCISE。更快，可看出词距的作用。</translation>
  </message>
  <message>
   <source>CDCISE with word distance alone. Shows what class evidence adds.</source>
   <translation>只用词距的 CDCISE。可看出类别信息的作用。</translation>
  </message>
  <message>
   <source>CDSE with plain co-occurrence. Shows whether the distance between words matters.</source>
   <translation>只用普通共现的 CDSE。可看出词距是否重要。</translation>
  </message>
  <message>
   <source>Every training document is labelled alike. Label or import documents of a second class.</source>
   <translation>所有训练文档的标签都相同。请标注或导入其他类别的文档。</translation>
  </message>
  <message>
   <source>Accuracy needs labelled documents of at least two different texts or groups. Label more.</source>
   <translation>至少要有两篇不同文本（或两个分组）的已标注文档，才能计算准确率。请再标注一些。</translation>
  </message>
  <message>
   <source>Use at most {most} patterns, each of at most {longest} characters. A * stands for any text.</source>
   <translation>最多 {most} 条规则，每条不超过 {longest} 个字符。* 代表任意文字。</translation>
  </message>
  <message>
   <source>A pattern of nothing but * would cut everything. Add the words to look for.</source>
   <translation>只有 * 的规则会剔除全部内容。请加上要查找的文字。</translation>
  </message>
  <message>
   <source>Nouns</source>
   <translation>名词</translation>
  </message>
  <message>
   <source>Verbs</source>
   <translation>动词</translation>
  </message>
  <message>
   <source>Adjectives</source>
   <translation>形容词</translation>
  </message>
  <message>
   <source>Adverbs</source>
   <translation>副词</translation>
  </message>
  <message>
   <source>Idioms</source>
   <translation>成语和习语</translation>
  </message>
  <message>
   <source>Other words</source>
   <translation>其他</translation>
  </message>
  <message>
   <source>Plain words</source>
   <translation>原词</translation>
  </message>
  <message>
   <source>Words</source>
   <translation>词</translation>
  </message>
  <message>
   <source>Phrases</source>
   <translation>词和词组</translation>
  </message>
  <message>
   <source>Rich terms</source>
   <translation>字词混合</translation>
  </message>
  <message>
   <source>Lower-cased words and numbers, with nothing dropped or stemmed</source>
   <translation>只转为小写，不删词，也不提取词干</translation>
  </message>
  <message>
   <source>Words and emoji after the text settings</source>
   <translation>按文本设置处理后的词和表情符号</translation>
  </message>
  <message>
   <source>Words and pairs of neighbouring words</source>
   <translation>词，以及相邻两词组成的词组</translation>
  </message>
  <message>
   <source>All words, signs such as ! and ? (not commas or full stops) and Chinese characters, alone and in pairs</source>
   <translation>所有的词、单字及 ! ? 等符号（逗号、句号除外），以及相邻两项的组合</translation>
  </message>
  <message>
   <source>Accuracy</source>
   <translation>准确率</translation>
  </message>
  <message>
   <source>The share of documents that get the right label. Micro F1 equals it.</source>
   <translation>类别判断正确的文档所占的比例，与微平均 F1 相等。</translation>
  </message>
  <message>
   <source>Macro F1</source>
   <translation>宏平均 F1</translation>
  </message>
  <message>
   <source>The mean F1 of the classes, so a small class counts like a large one.</source>
   <translation>各类别 F1 的平均值，小类与大类同等重要。</translation>
  </message>
  <message>
   <source>Micro F1</source>
   <translation>微平均 F1</translation>
  </message>
  <message>
   <source>The balance of precision and recall over all labels together, so a common one counts more.</source>
   <translation>合并所有标签后精确率与召回率的调和平均，常见标签的权重更大。</translation>
  </message>
  <message>
   <source>One-against-rest accuracy</source>
   <translation>一对其余准确率</translation>
  </message>
  <message>
   <source>The mean accuracy of each class against the rest. With many classes it reads high.</source>
   <translation>各类别“是或不是”二分类准确率的平均值。类别多时数值偏高。</translation>
  </message>
  <message>
   <source>Ratio power</source>
   <translation>比值指数</translation>
  </message>
  <message>
   <source>How much a one-sided term is favoured. 0 treats all terms alike.</source>
   <translation>对区分度高的词的偏重程度。0 表示不偏重。</translation>
  </message>
  <message>
   <source>IDF power</source>
   <translation>IDF 指数</translation>
  </message>
  <message>
   <source>How much a rare term is favoured. 0 ignores rarity.</source>
   <translation>对罕见词语的偏重程度。0 表示不考虑是否罕见。</translation>
  </message>
  <message>
   <source>Lexicon tone</source>
   <translation>词典情感值</translation>
  </message>
  <message>
   <source>The weight of two more features: the document's positive and negative tone. 0 leaves them out.</source>
   <translation>两个附加特征（文档的正面和负面情感值）的权重。0 表示不使用。</translation>
  </message>
  <message>
   <source>Scale of C</source>
   <translation>C 的倍数</translation>
  </message>
  <message>
   <source>Multiplies the SVM's C. These weights have already seen the labels, so they need a smoother fit.</source>
   <translation>SVM 的 C 乘以此值。这种权重已用到标签信息，需要更强的正则化。</translation>
  </message>
  <message>
   <source>Term score</source>
   <translation>词语得分</translation>
  </message>
  <message>
   <source>The score that stands for a term's importance to the classes.</source>
   <translation>用来表示词语对类别的重要性的得分。</translation>
  </message>
  <message>
   <source>Naive Bayes ratio</source>
   <translation>朴素贝叶斯比值</translation>
  </message>
  <message>
   <source>A damped count, scaled by how unevenly the term is spread over the classes.</source>
   <translation>压缩后的词频，再按该词在各类别间分布的不均衡程度加权。</translation>
  </message>
  <message>
   <source>The count, scaled down for terms that are in many documents.</source>
   <translation>以词频为基础，出现在越多文档中的词权重越低。</translation>
  </message>
  <message>
   <source>Binary</source>
   <translation>二值</translation>
  </message>
  <message>
   <source>1 if the document has the term, else 0.</source>
   <translation>文档含有该词为 1，否则为 0。</translation>
  </message>
  <message>
   <source>Count</source>
   <translation>词频</translation>
  </message>
  <message>
   <source>The number of times that the term occurs.</source>
   <translation>词语出现的次数。</translation>
  </message>
  <message>
   <source>The count, times the term's χ².</source>
   <translation>词频乘以词语的 χ²。</translation>
  </message>
  <message>
   <source>The count, times the term's information gain.</source>
   <translation>词频乘以词语的信息增益。</translation>
  </message>
  <message>
   <source>The count against the document's highest, times a score of your choice.</source>
   <translation>词频相对于文档最高词频的比值，再乘以所选的得分。</translation>
  </message>
  <message>
   <source>Hybrid</source>
   <translation>混合</translation>
  </message>
  <message>
   <source>TF-IDF, plus counts of positive and negative lexicon hits before and after negation.</source>
   <translation>TF-IDF，再加上否定处理前后命中的正面词、负面词个数。</translation>
  </message>
  <message>
   <source>TF-IDF, times the term's importance to a forest of trees.</source>
   <translation>TF-IDF 乘以词语在随机森林中的重要性。</translation>
  </message>
  <message>
   <source>TF-IDF weighted by field, and raised for terms that are spread evenly through one class only.</source>
   <translation>按字段加权的 TF-IDF；只在一个类别中均匀分布的词语会被调高。</translation>
  </message>
  <message>
   <source>In document order</source>
   <translation>按文档顺序</translation>
  </message>
  <message>
   <source>By left neighbour</source>
   <translation>按左邻词</translation>
  </message>
  <message>
   <source>By right neighbour</source>
   <translation>按右邻词</translation>
  </message>
  <message>
   <source>By label</source>
   <translation>按标签</translation>
  </message>
  <message>
   <source>Negated first</source>
   <translation>被否定的在前</translation>
  </message>
  <message>
   <source>Order of the contexts</source>
   <translation>上下文的顺序</translation>
  </message>
  <message>
   <source>Sorting by a neighbour brings set phrases together.</source>
   <translation>按邻词排序可把固定搭配排在一起。</translation>
  </message>
  <message>
   <source>Open the documents</source>
   <translation>查看这些文档</translation>
  </message>
  <message>
   <source>Show where the lexicon counts the entry. Untick it to see where a search finds the term.</source>
   <translation>显示词典命中该词条的位置。取消勾选则显示搜索到该词的位置。</translation>
  </message>
  <message>
   <source>Lexicon hits</source>
   <translation>词典命中</translation>
  </message>
  <message>
   <source>Contexts</source>
   <translation>上下文列表</translation>
  </message>
  <message>
   <source>Save every use of the term, with the words around it</source>
   <translation>保存该词的每一处用例及其前后文</translation>
  </message>
  <message>
   <source>Export…</source>
   <translation>导出…</translation>
  </message>
  <message>
   <source>In context</source>
   <translation>上下文</translation>
  </message>
  <message>
   <source>Uses: {count:,}</source>
   <translation>共 {count:,} 处</translation>
  </message>
  <message>
   <source>contexts</source>
   <translation>上下文</translation>
  </message>
  <message>
   <source>Export the contexts</source>
   <translation>导出上下文</translation>
  </message>
  <message>
   <source>Writing {name}</source>
   <translation>正在写入 {name}</translation>
  </message>
  <message>
   <source>Label</source>
   <translation>标签</translation>
  </message>
  <message>
   <source>Before</source>
   <translation>前文</translation>
  </message>
  <message>
   <source>Term</source>
   <translation>词语</translation>
  </message>
  <message>
   <source>After</source>
   <translation>后文</translation>
  </message>
  <message>
   <source>Negated</source>
   <translation>被否定</translation>
  </message>
  <message>
   <source>negated</source>
   <translation>被否定</translation>
  </message>
  <message>
   <source>Choose a term to see it in its documents.</source>
   <translation>选择一个词，查看它在文档中的用法。</translation>
  </message>
  <message>
   <source>A sample of {count:,} is shown.</source>
   <translation>仅显示其中 {count:,} 条样本。</translation>
  </message>
  <message>
   <source>“{term}”. Documents with a lexicon hit: {documents:,}. Hits: {uses:,}.</source>
   <translation>“{term}”：在 {documents:,} 篇文档中命中 {uses:,} 次。</translation>
  </message>
  <message>
   <source>“{term}”. Labelled training documents: {documents:,}. Uses: {uses:,}.</source>
   <translation>“{term}”：出现在 {documents:,} 篇已标注的训练文档中，共 {uses:,} 次。</translation>
  </message>
  <message>
   <source>“{term}”. Documents: {documents:,}. Uses: {uses:,}.</source>
   <translation>“{term}”：出现在 {documents:,} 篇文档中，共 {uses:,} 次。</translation>
  </message>
  <message>
   <source>The test set is left out.</source>
   <translation>不含测试集。</translation>
  </message>
  <message>
   <source>Cut text</source>
   <translation>剔除文字</translation>
  </message>
  <message>
   <source>Patterns</source>
   <translation>剔除规则</translation>
  </message>
  <message>
   <source>What is cut</source>
   <translation>剔除效果</translation>
  </message>
  <message>
   <source>One pattern a line. A * stands for any text. What is cut is not analysed, but stays in the document.</source>
   <translation>每行一条规则，* 代表任意文字。剔除的内容不参与分析，原文不会改动。</translation>
  </message>
  <message>
   <source>Reply from*</source>
   <translation>商家回复*</translation>
  </message>
  <message>
   <source>These words and all that follows</source>
   <translation>这几个字及其后的全部内容</translation>
  </message>
  <message>
   <source>*Message:</source>
   <translation>*正文：</translation>
  </message>
  <message>
   <source>All up to these words</source>
   <translation>从开头到这几个字</translation>
  </message>
  <message>
   <source>[*]</source>
   <translation>【*】</translation>
  </message>
  <message>
   <source>Each pair of brackets and what it holds</source>
   <translation>每对括号及其中的内容</translation>
  </message>
  <message>
   <source>Save</source>
   <translation>保存</translation>
  </message>
  <message>
   <source>Counting…</source>
   <translation>正在统计…</translation>
  </message>
  <message>
   <source>Type a pattern to see what it would cut.</source>
   <translation>输入规则即可预览剔除效果。</translation>
  </message>
  <message>
   <source>Documents that will be deleted</source>
   <translation>将被删除的文档</translation>
  </message>
  <message>
   <source>Other columns</source>
   <translation>其他列</translation>
  </message>
  <message>
   <source>You can undo this until you close the project. Then the text is removed from its file for good.</source>
   <translation>关闭项目前可以撤销；关闭后，这些文本将从项目文件中彻底清除。</translation>
  </message>
  <message>
   <source>Delete</source>
   <translation>删除</translation>
  </message>
  <message>
   <source>Documents that will be deleted: {count:,}</source>
   <translation>将删除 {count:,} 篇文档</translation>
  </message>
  <message>
   <source>Deleted documents: {count:,}. Undo brings them back.</source>
   <translation>已删除 {count:,} 篇文档。撤销即可恢复。</translation>
  </message>
  <message>
   <source>Such rows are often different orders that share a stock text.</source>
   <translation>这类记录往往是不同的订单，只是都用了默认评价。</translation>
  </message>
  <message>
   <source>Also drop copies that differ in another column</source>
   <translation>文本相同但其他列不同的也一并删除</translation>
  </message>
  <message>
   <source>Drop duplicates</source>
   <translation>去除重复</translation>
  </message>
  <message>
   <source>Looking for duplicates…</source>
   <translation>正在查找重复文档…</translation>
  </message>
  <message>
   <source>Copies kept because they differ in another column: {count:,}.</source>
   <translation>因其他列不同而保留 {count:,} 篇。</translation>
  </message>
  <message>
   <source>Copies kept because their labels disagree: {count:,}.</source>
   <translation>另有 {count:,} 篇因标签不一致而保留。</translation>
  </message>
  <message>
   <source>One of each set of copies in the whole project stays.</source>
   <translation>在整个项目中，每组重复文档保留一篇。</translation>
  </message>
  <message>
   <source>There are no duplicates.</source>
   <translation>没有重复的文档。</translation>
  </message>
  <message>
   <source>Purge deleted documents</source>
   <translation>彻底清除已删除的文档</translation>
  </message>
  <message>
   <source>Documents that will leave the file for good: {count:,}. Their deletes can then not be undone.</source>
   <translation>将从文件中彻底清除 {count:,} 篇文档，之后无法再撤销这些删除。</translation>
  </message>
  <message>
   <source>Purge</source>
   <translation>彻底清除</translation>
  </message>
  <message>
   <source>Document</source>
   <translation>文档</translation>
  </message>
  <message>
   <source>Terms</source>
   <translation>词语</translation>
  </message>
  <message>
   <source>struck out: dropped  ·  coloured: sentiment</source>
   <translation>划线：不参与分析  ·  彩色：情感词</translation>
  </message>
  <message>
   <source>No document is selected</source>
   <translation>未选择文档</translation>
  </message>
  <message>
   <source>Document {id}</source>
   <translation>文档 {id}</translation>
  </message>
  <message>
   <source>Note</source>
   <translation>备注</translation>
  </message>
  <message>
   <source>Edit document {id}</source>
   <translation>编辑文档 {id}</translation>
  </message>
  <message>
   <source>Stop words</source>
   <translation>停用词</translation>
  </message>
  <message>
   <source>The long list is of the kind that papers use. It also drops words such as “web”, “call” and “一般”.</source>
   <translation>长词表与论文常用的停用词表相近，还会去掉“web”“call”“一般”等实词。</translation>
  </message>
  <message>
   <source>Bundled list</source>
   <translation>内置词表</translation>
  </message>
  <message>
   <source>One word a line. Negators, degree words and lexicon words are kept even if they are listed here.</source>
   <translation>每行一个词。否定词、程度词和词典中的词即使列在这里也会保留。</translation>
  </message>
  <message>
   <source>Merge lists…</source>
   <translation>合并词表…</translation>
  </message>
  <message>
   <source>Add the words of one or more files, such as the HIT list</source>
   <translation>加入一个或多个文件中的词，例如哈工大停用词表</translation>
  </message>
  <message>
   <source>Reset</source>
   <translation>重置</translation>
  </message>
  <message>
   <source>Go back to the bundled list</source>
   <translation>恢复为内置词表</translation>
  </message>
  <message>
   <source>New words: {count:,}</source>
   <translation>新增的词：{count:,} 个</translation>
  </message>
  <message>
   <source>Selection</source>
   <translation>批量操作</translation>
  </message>
  <message>
   <source>Corpus</source>
   <translation>语料</translation>
  </message>
  <message>
   <source>Drop duplicates…</source>
   <translation>去除重复…</translation>
  </message>
  <message>
   <source>Keep one copy of each text</source>
   <translation>相同的文本只保留一份</translation>
  </message>
  <message>
   <source>Save the documents shown, with their labels</source>
   <translation>保存当前显示的文档及其标签</translation>
  </message>
  <message>
   <source>Import…</source>
   <translation>导入…</translation>
  </message>
  <message>
   <source>Back</source>
   <translation>返回</translation>
  </message>
  <message>
   <source>Delete documents</source>
   <translation>删除文档</translation>
  </message>
  <message>
   <source>Only the documents shown were written: {count:,} of {total:,}.</source>
   <translation>只导出了当前显示的文档：{total:,} 篇中的 {count:,} 篇。</translation>
  </message>
  <message>
   <source>Documents: {count:,}</source>
   <translation>{count:,} 篇文档</translation>
  </message>
  <message>
   <source>Export documents</source>
   <translation>导出文档</translation>
  </message>
  <message>
   <source>documents</source>
   <translation>文档</translation>
  </message>
  <message>
   <source>Searching</source>
   <translation>正在搜索</translation>
  </message>
  <message>
   <source>Show them</source>
   <translation>查看</translation>
  </message>
  <message>
   <source>Documents: {count:,} of {total:,}</source>
   <translation>筛选出 {count:,} 篇，共 {total:,} 篇</translation>
  </message>
  <message>
   <source>No document matches.</source>
   <translation>没有符合条件的文档。</translation>
  </message>
  <message>
   <source>Show all</source>
   <translation>显示全部</translation>
  </message>
  <message>
   <source>Select all {count:,} shown</source>
   <translation>全选显示的 {count:,} 篇</translation>
  </message>
  <message>
   <source>Label {count:,} selected as</source>
   <translation>将所选 {count:,} 篇标注为</translation>
  </message>
  <message>
   <source>Also</source>
   <translation>添加标签</translation>
  </message>
  <message>
   <source>No longer</source>
   <translation>移除标签</translation>
  </message>
  <message>
   <source>None of these</source>
   <translation>都不是</translation>
  </message>
  <message>
   <source>Unlabelled</source>
   <translation>未标注</translation>
  </message>
  <message>
   <source>Flag</source>
   <translation>加标记</translation>
  </message>
  <message>
   <source>Clear the flag</source>
   <translation>清除标记</translation>
  </message>
  <message>
   <source>Move to the test set</source>
   <translation>移入测试集</translation>
  </message>
  <message>
   <source>Move to the training set</source>
   <translation>移入训练集</translation>
  </message>
  <message>
   <source>Edit the text…</source>
   <translation>编辑文本…</translation>
  </message>
  <message>
   <source>Classes</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>Folds are parts of the training documents. Each in turn is left out and guessed.</source>
   <translation>交叉验证：把训练文档分成几份（折），轮流用其中一份检验、其余训练。</translation>
  </message>
  <message>
   <source>Set this share of each class aside at random, in place of the present test set.</source>
   <translation>从每个类别中按此比例随机抽取，作为新的测试集。</translation>
  </message>
  <message>
   <source>Hold out</source>
   <translation>划分测试集</translation>
  </message>
  <message>
   <source>Clear</source>
   <translation>取消划分</translation>
  </message>
  <message>
   <source>Use every document for training</source>
   <translation>所有文档都用于训练</translation>
  </message>
  <message>
   <source>Leave out a part of each text, such as a shop's reply or a signature.</source>
   <translation>不分析文本中的某一部分，如商家回复或签名。</translation>
  </message>
  <message>
   <source>Edit…</source>
   <translation>编辑…</translation>
  </message>
  <message>
   <source>Test set</source>
   <translation>测试集</translation>
  </message>
  <message>
   <source>Documents kept out of every ranking and model: {count:,}.</source>
   <translation>共 {count:,} 篇，不参与词语排序和模型训练。</translation>
  </message>
  <message>
   <source>None. Accuracy is measured on folds.</source>
   <translation>未划分，准确率由交叉验证得出。</translation>
  </message>
  <message>
   <source>No text is cut</source>
   <translation>未剔除文字</translation>
  </message>
  <message>
   <source>Patterns cut: {count}</source>
   <translation>剔除规则：{count} 条</translation>
  </message>
  <message>
   <source>Classes of those shown</source>
   <translation>筛选结果中的类别</translation>
  </message>
  <message>
   <source>Drop stop words</source>
   <translation>去除停用词</translation>
  </message>
  <message>
   <source>Leave out words such as “the” and “的”.</source>
   <translation>去掉“的”“the”之类的词。</translation>
  </message>
  <message>
   <source>Keep only this many of the commonest terms.</source>
   <translation>最多保留多少个最常见的词。</translation>
  </message>
  <message>
   <source>No limit</source>
   <translation>不限</translation>
  </message>
  <message>
   <source>rjieba (fast)</source>
   <translation>rjieba（快）</translation>
  </message>
  <message>
   <source>As written</source>
   <translation>保持原样</translation>
  </message>
  <message>
   <source>Stems</source>
   <translation>词干提取</translation>
  </message>
  <message>
   <source>Lemmas</source>
   <translation>词形还原</translation>
  </message>
  <message>
   <source>Both cut Chinese almost alike. jieba is slower, and gives the papers' exact cuts.</source>
   <translation>两者的中文分词结果几乎相同。jieba 较慢，但与论文的分词完全一致。</translation>
  </message>
  <message>
   <source>Stems and lemmas count “loved” and “loves” as one term.</source>
   <translation>选择词干提取或词形还原后，“loved”和“loves”算作同一个词。</translation>
  </message>
  <message>
   <source>Drop English words with fewer letters. Chinese words are never dropped for being short.</source>
   <translation>去掉字母数少于此值的英文单词。中文词不会因为短而被去掉。</translation>
  </message>
  <message>
   <source>Drop terms that are in fewer training documents than this.</source>
   <translation>出现在训练文档中的篇数少于此值的词，不参与分析。</translation>
  </message>
  <message>
   <source>Drop terms that are in a larger share of the training documents than this.</source>
   <translation>出现在训练文档中的比例高于此值的词，不参与分析。</translation>
  </message>
  <message>
   <source>Each link, @name and repost mark is then one term. Otherwise they are left out.</source>
   <translation>勾选后，每个链接、@用户名和转发标记各算一个词；否则不计入。</translation>
  </message>
  <message>
   <source>Keep negators, degree words and lexicon words even when a stop list has them.</source>
   <translation>即使停用词表中有，也保留否定词、程度词和词典中的词。</translation>
  </message>
  <message>
   <source>Keep only these kinds of Chinese word, such as nouns for topics or adjectives for opinions.</source>
   <translation>只保留这些词性的中文词，如看话题选名词，看评价选形容词。</translation>
  </message>
  <message>
   <source>All</source>
   <translation>全部</translation>
  </message>
  <message>
   <source>Text settings</source>
   <translation>文本设置</translation>
  </message>
  <message>
   <source>Always keep sentiment words</source>
   <translation>始终保留情感词</translation>
  </message>
  <message>
   <source>Drop numbers</source>
   <translation>去除数字</translation>
  </message>
  <message>
   <source>Leave out words that start with a digit.</source>
   <translation>去掉以数字开头的词。</translation>
  </message>
  <message>
   <source>Count links and @names</source>
   <translation>计入链接和 @用户名</translation>
  </message>
  <message>
   <source>Cut text…</source>
   <translation>剔除文字…</translation>
  </message>
  <message>
   <source>Chinese words</source>
   <translation>中文分词</translation>
  </message>
  <message>
   <source>Parts of speech</source>
   <translation>词性</translation>
  </message>
  <message>
   <source>English words</source>
   <translation>英文词形</translation>
  </message>
  <message>
   <source>Fewest letters</source>
   <translation>最少字母数</translation>
  </message>
  <message>
   <source>Fewest documents</source>
   <translation>最少文档数</translation>
  </message>
  <message>
   <source>Most documents</source>
   <translation>最大文档比例</translation>
  </message>
  <message>
   <source>Most terms</source>
   <translation>最多词数</translation>
  </message>
  <message>
   <source>Documents</source>
   <translation>文档数</translation>
  </message>
  <message>
   <source>The lexicon's sentiment score. Between −0.5 and 0.5 is neutral. Click to sort by it.</source>
   <translation>词典给出的情感得分，−0.5 到 0.5 之间为中性。点击可排序。</translation>
  </message>
  <message>
   <source>Score</source>
   <translation>得分</translation>
  </message>
  <message>
   <source>{name}. Click to sort by it.</source>
   <translation>{name}。点击可按此列排序。</translation>
  </message>
  <message>
   <source>test</source>
   <translation>测试</translation>
  </message>
  <message>
   <source>Name of the category</source>
   <translation>类目名称</translation>
  </message>
  <message>
   <source>A category is a topic, an emotion or any other group of words.</source>
   <translation>类目可以是话题、情绪，或任意一组词。</translation>
  </message>
  <message>
   <source>New category</source>
   <translation>新建类目</translation>
  </message>
  <message>
   <source>New category…</source>
   <translation>新建类目…</translation>
  </message>
  <message>
   <source>Added to {category}: {terms}</source>
   <translation>已加入“{category}”：{terms}</translation>
  </message>
  <message>
   <source>Positive</source>
   <translation>正面</translation>
  </message>
  <message>
   <source>“{term}” is now positive.</source>
   <translation>已将“{term}”设为正面词。</translation>
  </message>
  <message>
   <source>Negative</source>
   <translation>负面</translation>
  </message>
  <message>
   <source>“{term}” is now negative.</source>
   <translation>已将“{term}”设为负面词。</translation>
  </message>
  <message>
   <source>Neutral</source>
   <translation>中性</translation>
  </message>
  <message>
   <source>“{term}” is now neutral.</source>
   <translation>已将“{term}”设为中性词。</translation>
  </message>
  <message>
   <source>Category</source>
   <translation>类目</translation>
  </message>
  <message>
   <source>Keep whole</source>
   <translation>不切分</translation>
  </message>
  <message>
   <source>“{term}” will no longer be cut apart.</source>
   <translation>“{term}”今后不再被切分。</translation>
  </message>
  <message>
   <source>Methods</source>
   <translation>方法</translation>
  </message>
  <message>
   <source>Numbers of terms</source>
   <translation>特征数量</translation>
  </message>
  <message>
   <source>Numbers of terms, shares of the vocabulary such as 50%, or all.</source>
   <translation>特征数量、占词表的比例（如 50%），或 all（全部）。</translation>
  </message>
  <message>
   <source>Folds reuse the training documents. Keep the test set for a last, honest check.</source>
   <translation>交叉验证只用训练文档。测试集请留到最后，做一次客观检验。</translation>
  </message>
  <message>
   <source>Folds</source>
   <translation>交叉验证</translation>
  </message>
  <message>
   <source>Documents with the same value in this column stay in one fold.</source>
   <translation>此列取值相同的文档会分在同一折。</translation>
  </message>
  <message>
   <source>Deal the folds several times. It takes that much longer, and tests differences more sharply.</source>
   <translation>重复多次交叉验证。耗时成倍增加，但更容易检验出差异。</translation>
  </message>
  <message>
   <source>Score on</source>
   <translation>评估数据</translation>
  </message>
  <message>
   <source>Fold count</source>
   <translation>折数</translation>
  </message>
  <message>
   <source>How many parts the training documents are split into. Each in turn is left out and guessed.</source>
   <translation>把训练文档分成几份（折），轮流用其中一份检验。</translation>
  </message>
  <message>
   <source>Repeats</source>
   <translation>重复次数</translation>
  </message>
  <message>
   <source>Group by</source>
   <translation>分组依据</translation>
  </message>
  <message>
   <source>Weighting</source>
   <translation>加权方式</translation>
  </message>
  <message>
   <source>Classifiers</source>
   <translation>分类器</translation>
  </message>
  <message>
   <source>Methods ({count} ticked)</source>
   <translation>方法（已选 {count} 个）</translation>
  </message>
  <message>
   <source>Same text</source>
   <translation>相同文本</translation>
  </message>
  <message>
   <source>Tick another one first: a curve needs a method and a classifier.</source>
   <translation>请先勾选另一个：每条曲线都需要一种方法和一个分类器。</translation>
  </message>
  <message>
   <source>Cancelled.</source>
   <translation>已取消。</translation>
  </message>
  <message>
   <source>Method</source>
   <translation>方法</translation>
  </message>
  <message>
   <source>Number of terms</source>
   <translation>特征数量</translation>
  </message>
  <message>
   <source>Confusion matrix</source>
   <translation>混淆矩阵</translation>
  </message>
  <message>
   <source>Save figure…</source>
   <translation>保存图表…</translation>
  </message>
  <message>
   <source>Finding errors…</source>
   <translation>正在查找错分文档…</translation>
  </message>
  <message>
   <source>Finding errors</source>
   <translation>正在查找错分文档</translation>
  </message>
  <message>
   <source>Documents guessed to be {name}. Choose a cell to see them.</source>
   <translation>被预测为“{name}”的文档。选择单元格即可查看。</translation>
  </message>
  <message>
   <source>{name}. Choose a cell to see the documents.</source>
   <translation>{name}。选择单元格可查看文档。</translation>
  </message>
  <message>
   <source>Class</source>
   <translation>类别</translation>
  </message>
  <message>
   <source>Label ↓ Guess →</source>
   <translation>标签 ↓ 预测 →</translation>
  </message>
  <message>
   <source>Guess</source>
   <translation>预测</translation>
  </message>
  <message>
   <source>Misled by</source>
   <translation>误导词</translation>
  </message>
  <message>
   <source>The terms that pushed the document the wrong way.</source>
   <translation>导致该文档被判错的词。</translation>
  </message>
  <message>
   <source>{cell}: {count:,}</source>
   <translation>{cell}：{count:,}</translation>
  </message>
  <message>
   <source>Labelled {truth}, guessed {guess}: {count:,}</source>
   <translation>标注为“{truth}”，预测为“{guess}”：{count:,} 篇</translation>
  </message>
  <message>
   <source>Errors: {count:,}, the surest first</source>
   <translation>判错 {count:,} 篇，置信度高的在前</translation>
  </message>
  <message>
   <source>Try again</source>
   <translation>重试</translation>
  </message>
  <message>
   <source>F1</source>
   <translation>F1</translation>
  </message>
  <message>
   <source>The balance of precision and recall.</source>
   <translation>精确率与召回率的调和平均。</translation>
  </message>
  <message>
   <source>Precision</source>
   <translation>精确率</translation>
  </message>
  <message>
   <source>Of the documents guessed to be in the class, the share that are.</source>
   <translation>预测为该类别的文档中，确实属于该类别的比例。</translation>
  </message>
  <message>
   <source>Recall</source>
   <translation>召回率</translation>
  </message>
  <message>
   <source>Of the documents of the class, the share that were found.</source>
   <translation>该类别的文档中，被找出来的比例。</translation>
  </message>
  <message>
   <source>Saved runs</source>
   <translation>运行记录</translation>
  </message>
  <message>
   <source>Overlay</source>
   <translation>叠加</translation>
  </message>
  <message>
   <source>Draw this run's curves over the chosen run's.</source>
   <translation>把这次运行的曲线叠加到所选运行的曲线上。</translation>
  </message>
  <message>
   <source>Name</source>
   <translation>名称</translation>
  </message>
  <message>
   <source>Double-click a name to change it.</source>
   <translation>双击名称即可修改。</translation>
  </message>
  <message>
   <source>Saved</source>
   <translation>保存时间</translation>
  </message>
  <message>
   <source>Command</source>
   <translation>命令</translation>
  </message>
  <message>
   <source>The command that repeats this run in a terminal.</source>
   <translation>在终端中重现这次运行的命令。</translation>
  </message>
  <message>
   <source>Copy</source>
   <translation>复制</translation>
  </message>
  <message>
   <source>Run again</source>
   <translation>重新运行</translation>
  </message>
  <message>
   <source>Take this run's settings, and run it on the project as it is now</source>
   <translation>采用这次运行的设置，在当前项目上再运行一次</translation>
  </message>
  <message>
   <source>Accuracy curves</source>
   <translation>准确率曲线</translation>
  </message>
  <message>
   <source>Measure</source>
   <translation>指标</translation>
  </message>
  <message>
   <source>How the guesses are scored.</source>
   <translation>用什么指标评价预测结果。</translation>
  </message>
  <message>
   <source>Select these terms</source>
   <translation>选用这些词</translation>
  </message>
  <message>
   <source>Open this method and size in Features</source>
   <translation>在“特征”中打开这种方法和特征数量</translation>
  </message>
  <message>
   <source>Results</source>
   <translation>结果</translation>
  </message>
  <message>
   <source>Differences</source>
   <translation>差异</translation>
  </message>
  <message>
   <source>Errors</source>
   <translation>错分文档</translation>
  </message>
  <message>
   <source>Figure…</source>
   <translation>图表…</translation>
  </message>
  <message>
   <source>Curves…</source>
   <translation>曲线…</translation>
  </message>
  <message>
   <source>Table for a paper…</source>
   <translation>论文表格…</translation>
  </message>
  <message>
   <source>Each document's prediction…</source>
   <translation>逐篇预测结果…</translation>
  </message>
  <message>
   <source>Report…</source>
   <translation>报告…</translation>
  </message>
  <message>
   <source>Export</source>
   <translation>导出</translation>
  </message>
  <message>
   <source>Evaluate</source>
   <translation>评估</translation>
  </message>
  <message>
   <source>Find the best settings…</source>
   <translation>寻找最佳设置…</translation>
  </message>
  <message>
   <source>Try methods, parameters and sizes on folds</source>
   <translation>用交叉验证尝试各种方法、参数和特征数量</translation>
  </message>
  <message>
   <source>Draw curves</source>
   <translation>绘制曲线</translation>
  </message>
  <message>
   <source>Drawing curves…</source>
   <translation>正在绘制曲线…</translation>
  </message>
  <message>
   <source>Drawing curves</source>
   <translation>正在绘制曲线</translation>
  </message>
  <message>
   <source>Export the curves</source>
   <translation>导出曲线</translation>
  </message>
  <message>
   <source>curves</source>
   <translation>曲线</translation>
  </message>
  <message>
   <source>Export a table for a paper</source>
   <translation>导出论文表格</translation>
  </message>
  <message>
   <source>table</source>
   <translation>表格</translation>
  </message>
  <message>
   <source>Draw the curves first, so that the file agrees with them.</source>
   <translation>请先绘制曲线，导出的文件才会与曲线一致。</translation>
  </message>
  <message>
   <source>Export the predictions</source>
   <translation>导出预测结果</translation>
  </message>
  <message>
   <source>predictions</source>
   <translation>逐篇预测</translation>
  </message>
  <message>
   <source>Export a report</source>
   <translation>导出报告</translation>
  </message>
  <message>
   <source>report</source>
   <translation>报告</translation>
  </message>
  <message>
   <source>Web page</source>
   <translation>网页</translation>
  </message>
  <message>
   <source>There are no curves yet.</source>
   <translation>还没有曲线。</translation>
  </message>
  <message>
   <source>Tick the methods to compare, and see how accuracy grows with the number of terms.</source>
   <translation>勾选要比较的方法，看看准确率如何随特征数量增长。</translation>
  </message>
  <message>
   <source>No curves yet</source>
   <translation>还没有曲线</translation>
  </message>
  <message>
   <source>Draw again</source>
   <translation>重新绘制</translation>
  </message>
  <message>
   <source>These curves are out of date: the documents, labels or lexicon have changed.</source>
   <translation>这些曲线已过期：文档、标注或词典有变动。</translation>
  </message>
  <message>
   <source>These curves were drawn with other settings.</source>
   <translation>这些曲线是用其他设置绘制的。</translation>
  </message>
  <message>
   <source>The fewest terms that do about as well as the best: within one standard error. Ringed on the chart.</source>
   <translation>效果与最佳相当（相差不超过一个标准误）所需的最少词数，图中以圆圈标出。</translation>
  </message>
  <message>
   <source>Enough</source>
   <translation>推荐词数</translation>
  </message>
  <message>
   <source>In percent, with half of the 95% interval. Double-click a figure to see its errors.</source>
   <translation>百分比，± 为 95% 置信区间的半宽。双击数字可查看错分文档。</translation>
  </message>
  <message>
   <source>The size at which the curves are compared.</source>
   <translation>在这个特征数量上比较各条曲线。</translation>
  </message>
  <message>
   <source>Baseline</source>
   <translation>基线</translation>
  </message>
  <message>
   <source>The method that the others are tested against.</source>
   <translation>其他方法都与该方法比较。</translation>
  </message>
  <message>
   <source>The best</source>
   <translation>最佳</translation>
  </message>
  <message>
   <source>Could be chance</source>
   <translation>差异不显著</translation>
  </message>
  <message>
   <source>Really better</source>
   <translation>显著更好</translation>
  </message>
  <message>
   <source>Really worse</source>
   <translation>显著更差</translation>
  </message>
  <message>
   <source>Where the true figure probably lies.</source>
   <translation>真实值很可能所在的范围。</translation>
  </message>
  <message>
   <source>How often chance alone would give a difference this large. Below 0.05 counts as real.</source>
   <translation>若两种方法实际没有差别，出现这么大差异的概率。小于 0.05 视为显著。</translation>
  </message>
  <message>
   <source>95% CI</source>
   <translation>95% 置信区间</translation>
  </message>
  <message>
   <source>Difference</source>
   <translation>差值</translation>
  </message>
  <message>
   <source>In points, from the baseline.</source>
   <translation>与基线相差的百分点。</translation>
  </message>
  <message>
   <source>Verdict</source>
   <translation>结论</translation>
  </message>
  <message>
   <source>Tick another method to compare</source>
   <translation>再勾选一种方法即可比较</translation>
  </message>
  <message>
   <source>Positive, neutral and negative, as the lexicon reads them.</source>
   <translation>按词典判断的正面、中性和负面。</translation>
  </message>
  <message>
   <source>The lexicon's categories, with what is said about each.</source>
   <translation>词典中的各个类目，以及对它们的褒贬。</translation>
  </message>
  <message>
   <source>Your classes. A random sample speaks for unlabelled documents.</source>
   <translation>你标注的类别。未标注的文档由随机样本来估计。</translation>
  </message>
  <message>
   <source>What the chart and the table show.</source>
   <translation>图和表中显示的指标。</translation>
  </message>
  <message>
   <source>Which one</source>
   <translation>显示哪一项</translation>
  </message>
  <message>
   <source>Show just one class, polarity or topic.</source>
   <translation>只显示某个类别、极性或话题。</translation>
  </message>
  <message>
   <source>Split the documents by a column.</source>
   <translation>按某一列给文档分组。</translation>
  </message>
  <message>
   <source>Split by</source>
   <translation>分组依据</translation>
  </message>
  <message>
   <source>Then split by</source>
   <translation>第二个分组依据</translation>
  </message>
  <message>
   <source>Period</source>
   <translation>时间粒度</translation>
  </message>
  <message>
   <source>Weeks start on Monday.</source>
   <translation>每周从星期一算起。</translation>
  </message>
  <message>
   <source>by</source>
   <translation>按</translation>
  </message>
  <message>
   <source>and</source>
   <translation>再按</translation>
  </message>
  <message>
   <source>nothing</source>
   <translation>（不分组）</translation>
  </message>
  <message>
   <source>Quotes</source>
   <translation>原话</translation>
  </message>
  <message>
   <source>Sentiment words</source>
   <translation>情感词</translation>
  </message>
  <message>
   <source>Typical quotes</source>
   <translation>典型原话</translation>
  </message>
  <message>
   <source>Reading the documents…</source>
   <translation>正在读取文档…</translation>
  </message>
  <message>
   <source>Choose a bar, a point or a row to see what is behind it.</source>
   <translation>点击图中的柱、点或表格中的一行，查看背后的用词和原话。</translation>
  </message>
  <message>
   <source>Open the documents ({count:,})</source>
   <translation>查看文档（{count:,} 篇）</translation>
  </message>
  <message>
   <source>No document was counted here.</source>
   <translation>这里没有文档。</translation>
  </message>
  <message>
   <source>In {here:.1%} of these documents.</source>
   <translation>这些文档中有 {here:.1%} 含有该词。</translation>
  </message>
  <message>
   <source>In {here:.1%} of these documents, and in {there:.1%} of the others.</source>
   <translation>这些文档中有 {here:.1%} 含有该词，对照文档中为 {there:.1%}。</translation>
  </message>
  <message>
   <source>Open the document</source>
   <translation>查看文档</translation>
  </message>
  <message>
   <source>The count was cancelled.</source>
   <translation>统计已取消。</translation>
  </message>
  <message>
   <source>Chart</source>
   <translation>图表</translation>
  </message>
  <message>
   <source>Count only the labelled documents</source>
   <translation>只统计已标注的文档</translation>
  </message>
  <message>
   <source>Views</source>
   <translation>视图</translation>
  </message>
  <message>
   <source>Table…</source>
   <translation>表格…</translation>
  </message>
  <message>
   <source>Quotes…</source>
   <translation>原话…</translation>
  </message>
  <message>
   <source>Copy the sentences</source>
   <translation>复制结论</translation>
  </message>
  <message>
   <source>Explore</source>
   <translation>洞察</translation>
  </message>
  <message>
   <source>Saved the view {name}</source>
   <translation>已保存视图“{name}”</translation>
  </message>
  <message>
   <source>A saved view is counted afresh each time it is opened, and goes into the report.</source>
   <translation>保存的视图每次打开都会按最新数据重新统计，并会写入报告。</translation>
  </message>
  <message>
   <source>Save the view</source>
   <translation>保存视图</translation>
  </message>
  <message>
   <source>Export the table</source>
   <translation>导出表格</translation>
  </message>
  <message>
   <source>Export the quotes</source>
   <translation>导出原话</translation>
  </message>
  <message>
   <source>quotes</source>
   <translation>原话</translation>
  </message>
  <message>
   <source>The sentences are copied.</source>
   <translation>结论已复制。</translation>
  </message>
  <message>
   <source>Counting</source>
   <translation>正在统计</translation>
  </message>
  <message>
   <source>Label the test set</source>
   <translation>标注测试集</translation>
  </message>
  <message>
   <source>Label a random sample</source>
   <translation>标注随机样本</translation>
  </message>
  <message>
   <source>The labelled documents alone could mislead. About 300, drawn at random, speak for the rest.</source>
   <translation>只看已标注的文档可能有偏差。随机标注约 300 篇，即可估计全体。</translation>
  </message>
  <message>
   <source>Shares need a random sample</source>
   <translation>估计占比需要随机样本</translation>
  </message>
  <message>
   <source>Some groups have no estimate, as the random sample has too few of their documents.</source>
   <translation>部分分组在随机样本中的文档太少，因此没有估计值。</translation>
  </message>
  <message>
   <source>Label a random sample, and its shares are estimated for all documents.</source>
   <translation>标注一批随机样本，即可估计全部文档中各类的占比。</translation>
  </message>
  <message>
   <source>No labels yet</source>
   <translation>还没有标注</translation>
  </message>
  <message>
   <source>A topic is a category of the lexicon: a name such as noise, with the words that mention it.</source>
   <translation>话题就是词典中的类目：一个名称（如“噪音”），加上提到它的那些词。</translation>
  </message>
  <message>
   <source>Open the lexicon</source>
   <translation>打开词典</translation>
  </message>
  <message>
   <source>No topics yet</source>
   <translation>还没有话题</translation>
  </message>
  <message>
   <source>Count again</source>
   <translation>重新统计</translation>
  </message>
  <message>
   <source>Save this view…</source>
   <translation>保存当前视图…</translation>
  </message>
  <message>
   <source>Numbers</source>
   <translation>数据表</translation>
  </message>
  <message>
   <source>Labelled</source>
   <translation>已标注</translation>
  </message>
  <message>
   <source>Out of</source>
   <translation>总数</translation>
  </message>
  <message>
   <source>The documents that were counted. Double-click a row to open them.</source>
   <translation>计入的文档数。双击一行可查看这些文档。</translation>
  </message>
  <message>
   <source>All the documents of the group.</source>
   <translation>该分组的文档总数。</translation>
  </message>
  <message>
   <source>Estimate</source>
   <translation>估计值</translation>
  </message>
  <message>
   <source>Number of documents</source>
   <translation>文档数</translation>
  </message>
  <message>
   <source>Share</source>
   <translation>占比</translation>
  </message>
  <message>
   <source>Mean</source>
   <translation>均值</translation>
  </message>
  <message>
   <source>▲ and ▼ differ from the rest by more than chance, allowing for the number of comparisons.</source>
   <translation>▲ 和 ▼ 表示显著高于或低于其余部分（已做多重比较校正）。</translation>
  </message>
  <message>
   <source>The true figure is probably within it.</source>
   <translation>真实值很可能落在此区间内。</translation>
  </message>
  <message>
   <source>95% interval</source>
   <translation>95% 置信区间</translation>
  </message>
  <message>
   <source>Terms shown</source>
   <translation>显示词数</translation>
  </message>
  <message>
   <source>How many of the best terms to draw.</source>
   <translation>图中显示排名前多少的词。</translation>
  </message>
  <message>
   <source>Top terms</source>
   <translation>重点词语</translation>
  </message>
  <message>
   <source>Class on the vertical axis</source>
   <translation>纵轴的类别</translation>
  </message>
  <message>
   <source>Class on the horizontal axis</source>
   <translation>横轴的类别</translation>
  </message>
  <message>
   <source>Term map</source>
   <translation>词语分布图</translation>
  </message>
  <message>
   <source>against</source>
   <translation>对比</translation>
  </message>
  <message>
   <source>All other classes</source>
   <translation>其余所有类别</translation>
  </message>
  <message>
   <source>How terms are scored.</source>
   <translation>用哪种方法给词语打分。</translation>
  </message>
  <message>
   <source>Remove this ranking</source>
   <translation>移除此排序</translation>
  </message>
  <message>
   <source>Ranking</source>
   <translation>排序</translation>
  </message>
  <message>
   <source>The dot shows the class that the term points to.</source>
   <translation>圆点表示该词的倾向类别。</translation>
  </message>
  <message>
   <source>Add a ranking</source>
   <translation>添加排序</translation>
  </message>
  <message>
   <source>Overlap</source>
   <translation>重合度</translation>
  </message>
  <message>
   <source>Show the share of terms that each pair of rankings has in common.</source>
   <translation>显示每两种排序共有词语的比例。</translation>
  </message>
  <message>
   <source>Comparing rankings</source>
   <translation>正在比较排序</translation>
  </message>
  <message>
   <source>The comparison was cancelled.</source>
   <translation>比较已取消。</translation>
  </message>
  <message>
   <source>Terms from each method: {top:,}. In every ranking: {shared:,}.</source>
   <translation>每种方法取前 {top:,} 个词，其中 {shared:,} 个是各方法都选中的。</translation>
  </message>
  <message>
   <source>Ranking terms…</source>
   <translation>正在为词语排序…</translation>
  </message>
  <message>
   <source>A shaded term is in one ranking only. Choose a term to find it in the others.</source>
   <translation>带底色的词语只出现在一种排序中。选择词语即可在其他排序中找到它。</translation>
  </message>
  <message>
   <source>The share of the row's terms that the column's method has too.</source>
   <translation>该行方法的词语中，该列方法也选中的比例。</translation>
  </message>
  <message>
   <source>Terms in common</source>
   <translation>共有的词语</translation>
  </message>
  <message>
   <source>{term} points to {label}: {ranks}</source>
   <translation>“{term}”倾向于“{label}”：{ranks}</translation>
  </message>
  <message>
   <source>Count rare terms too</source>
   <translation>计入低频词</translation>
  </message>
  <message>
   <source>How many of the best terms are selected and exported.</source>
   <translation>选取排名前多少的词作为特征，导出时也以此为准。</translation>
  </message>
  <message>
   <source>Rank the terms that set one class apart from all the rest.</source>
   <translation>找出最能把某个类别与其余类别区分开的词。</translation>
  </message>
  <message>
   <source>Rank each fold on its own, and show the share of folds that select each term.</source>
   <translation>在交叉验证的每一折上分别排序，显示每个词入选的比例。</translation>
  </message>
  <message>
   <source>Check on folds</source>
   <translation>检验稳定性</translation>
  </message>
  <message>
   <source>Select top</source>
   <translation>特征数量</translation>
  </message>
  <message>
   <source>For class</source>
   <translation>目标类别</translation>
  </message>
  <message>
   <source>Banned terms: {count:,}</source>
   <translation>已排除 {count:,} 个词</translation>
  </message>
  <message>
   <source>All classes</source>
   <translation>所有类别</translation>
  </message>
  <message>
   <source>Terms in at least {fewest} labelled documents: only {terms:,}.</source>
   <translation>至少出现在 {fewest} 篇已标注文档中的词语只有 {terms:,} 个。</translation>
  </message>
  <message>
   <source>Allow all</source>
   <translation>全部恢复</translation>
  </message>
  <message>
   <source>Allow {term}</source>
   <translation>恢复“{term}”</translation>
  </message>
  <message>
   <source>Compare</source>
   <translation>比较</translation>
  </message>
  <message>
   <source>Selected terms…</source>
   <translation>入选的词语…</translation>
  </message>
  <message>
   <source>Terms of each class…</source>
   <translation>各类别的词语…</translation>
  </message>
  <message>
   <source>Weighted matrix…</source>
   <translation>加权矩阵…</translation>
  </message>
  <message>
   <source>Features</source>
   <translation>特征</translation>
  </message>
  <message>
   <source>Ranking terms</source>
   <translation>正在为词语排序</translation>
  </message>
  <message>
   <source>One term a line</source>
   <translation>每行一个词</translation>
  </message>
  <message>
   <source>Export the selected terms</source>
   <translation>导出入选的词语</translation>
  </message>
  <message>
   <source>terms</source>
   <translation>特征词</translation>
  </message>
  <message>
   <source>Export the terms of each class</source>
   <translation>导出各类别的词语</translation>
  </message>
  <message>
   <source>class-terms</source>
   <translation>各类别特征词</translation>
  </message>
  <message>
   <source>The matrix has every document, and the terms selected from those that the filter chose.</source>
   <translation>矩阵包含全部文档，其中的特征词是根据筛选出的文档选取的。</translation>
  </message>
  <message>
   <source>The matrix has the terms selected for all classes, not for one.</source>
   <translation>矩阵使用的是针对所有类别选出的特征词，而非单个类别的。</translation>
  </message>
  <message>
   <source>Export the weighted matrix</source>
   <translation>导出加权矩阵</translation>
  </message>
  <message>
   <source>matrix</source>
   <translation>矩阵</translation>
  </message>
  <message>
   <source>Find a term</source>
   <translation>查找词语</translation>
  </message>
  <message>
   <source>Sentiment terms only</source>
   <translation>只看情感词</translation>
  </message>
  <message>
   <source>Show only the terms that are in the lexicon.</source>
   <translation>只显示词典中的词语。</translation>
  </message>
  <message>
   <source>Terms selected: {selected:,} of {total:,}  ·  Sentiment terms among them: {sentiment:,}</source>
   <translation>从 {total:,} 个词中选出 {selected:,} 个  ·  其中情感词 {sentiment:,} 个</translation>
  </message>
  <message>
   <source>Ranking each fold</source>
   <translation>正在逐折排序</translation>
  </message>
  <message>
   <source>Positive sentiment</source>
   <translation>正面情感</translation>
  </message>
  <message>
   <source>Negative sentiment</source>
   <translation>负面情感</translation>
  </message>
  <message>
   <source>No sentiment</source>
   <translation>非情感词</translation>
  </message>
  <message>
   <source>Pin or unpin the term</source>
   <translation>固定（或取消固定）该词</translation>
  </message>
  <message>
   <source>Ban the term</source>
   <translation>排除该词</translation>
  </message>
  <message>
   <source>Open the term's documents</source>
   <translation>查看含有该词的文档</translation>
  </message>
  <message>
   <source>There is no ranking.</source>
   <translation>还没有排序。</translation>
  </message>
  <message>
   <source>Rank again</source>
   <translation>重新排序</translation>
  </message>
  <message>
   <source>This ranking is out of date.</source>
   <translation>此排序已过期。</translation>
  </message>
  <message>
   <source>Ranked terms</source>
   <translation>词语排序</translation>
  </message>
  <message>
   <source>Terms beyond the selection are grey.</source>
   <translation>未入选的词显示为灰色。</translation>
  </message>
  <message>
   <source>The method's score, after the β boost.</source>
   <translation>该方法给出的得分，已计入 β 增强。</translation>
  </message>
  <message>
   <source>Points to</source>
   <translation>倾向类别</translation>
  </message>
  <message>
   <source>The class in which the largest share of documents has the term, and any others that it marks.</source>
   <translation>含该词的文档占比最高的类别，以及该词显著偏多的其他类别。</translation>
  </message>
  <message>
   <source>Training documents labelled {name} that have the term.</source>
   <translation>标注为“{name}”且含有该词的训练文档数。</translation>
  </message>
  <message>
   <source>In class</source>
   <translation>本类文档数</translation>
  </message>
  <message>
   <source>Documents of that class that have the term.</source>
   <translation>该类别中含有该词的文档数。</translation>
  </message>
  <message>
   <source>In all</source>
   <translation>全部文档数</translation>
  </message>
  <message>
   <source>Training documents that have the term.</source>
   <translation>含有该词的训练文档数。</translation>
  </message>
  <message>
   <source>positive</source>
   <translation>正面</translation>
  </message>
  <message>
   <source>negative</source>
   <translation>负面</translation>
  </message>
  <message>
   <source>Sentiment</source>
   <translation>情感</translation>
  </message>
  <message>
   <source>Ticked terms are in the lexicon, and get the β boost. Ticking one changes the lexicon.</source>
   <translation>勾选的词语在词典中，会得到 β 增强。勾选会修改词典。</translation>
  </message>
  <message>
   <source>Places gained or lost through the β boost.</source>
   <translation>因 β 增强而上升或下降的名次。</translation>
  </message>
  <message>
   <source>β moves</source>
   <translation>名次变化</translation>
  </message>
  <message>
   <source>The chosen term that says much the same, and so pushed this one down.</source>
   <translation>与该词含义相近、使它排名靠后的已选词。</translation>
  </message>
  <message>
   <source>Displaced by</source>
   <translation>被谁取代</translation>
  </message>
  <message>
   <source>The share of folds that select the term.</source>
   <translation>该词在各折中入选的比例。</translation>
  </message>
  <message>
   <source>{term}  (pinned)</source>
   <translation>{term}（已固定）</translation>
  </message>
  <message>
   <source>Save the figure</source>
   <translation>保存图表</translation>
  </message>
  <message>
   <source>Page width</source>
   <translation>通栏（页面宽度）</translation>
  </message>
  <message>
   <source>One column of a paper</source>
   <translation>论文单栏</translation>
  </message>
  <message>
   <source>Slide</source>
   <translation>幻灯片</translation>
  </message>
  <message>
   <source>Size</source>
   <translation>尺寸</translation>
  </message>
  <message>
   <source>The lettering is sized to be read at this size.</source>
   <translation>字号会随尺寸调整，按此尺寸使用即清晰可读。</translation>
  </message>
  <message>
   <source>Width</source>
   <translation>宽度</translation>
  </message>
  <message>
   <source>Height</source>
   <translation>高度</translation>
  </message>
  <message>
   <source>Title and caption</source>
   <translation>标题和图注</translation>
  </message>
  <message>
   <source>A journal may want these in the text instead.</source>
   <translation>有些期刊要求把标题和图注写在正文中。</translation>
  </message>
  <message>
   <source>Dark background</source>
   <translation>深色背景</translation>
  </message>
  <message>
   <source>For dark slides.</source>
   <translation>适用于深色幻灯片。</translation>
  </message>
  <message>
   <source>Preview</source>
   <translation>预览</translation>
  </message>
  <message>
   <source>Title</source>
   <translation>标题</translation>
  </message>
  <message>
   <source>Save…</source>
   <translation>保存…</translation>
  </message>
  <message>
   <source>Copy the picture, to paste into a slide or a document</source>
   <translation>复制图片，以便粘贴到幻灯片或文档中</translation>
  </message>
  <message>
   <source>Picture</source>
   <translation>图片</translation>
  </message>
  <message>
   <source>Drawing</source>
   <translation>矢量图</translation>
  </message>
  <message>
   <source>Excel chart</source>
   <translation>Excel 图表</translation>
  </message>
  <message>
   <source>figure</source>
   <translation>图表</translation>
  </message>
  <message>
   <source>The picture is copied.</source>
   <translation>图片已复制。</translation>
  </message>
  <message>
   <source>As PNG, SVG, PDF or an Excel chart, at the size that you choose</source>
   <translation>按所选尺寸保存为 PNG、SVG、PDF 或 Excel 图表</translation>
  </message>
  <message>
   <source>In centimetres. A picture has 300 dots an inch.</source>
   <translation>单位为厘米。图片分辨率为 300 dpi。</translation>
  </message>
  <message>
   <source>Search the text</source>
   <translation>搜索文本</translation>
  </message>
  <message>
   <source>Whole words, which must all occur. Also: this OR that, "a phrase", -word, and * for part of a word.</source>
   <translation>按整词匹配，各词须同时出现。还可以写：甲 OR 乙、"短语"、-排除词，以及用 * 匹配词的一部分。</translation>
  </message>
  <message>
   <source>Which documents</source>
   <translation>文档范围</translation>
  </message>
  <message>
   <source>Show only some documents.</source>
   <translation>只显示部分文档。</translation>
  </message>
  <message>
   <source>Filter</source>
   <translation>筛选</translation>
  </message>
  <message>
   <source>Columns and their types…</source>
   <translation>列及其类型…</translation>
  </message>
  <message>
   <source>Remove this filter</source>
   <translation>移除此筛选条件</translation>
  </message>
  <message>
   <source>Columns</source>
   <translation>列</translation>
  </message>
  <message>
   <source>Ticked columns are shown on Corpus. The type decides how a column sorts, filters and splits.</source>
   <translation>勾选的列会显示在语料列表中。类型决定该列如何排序、筛选和分组。</translation>
  </message>
  <message>
   <source>Type</source>
   <translation>类型</translation>
  </message>
  <message>
   <source>What the column holds.</source>
   <translation>该列内容的类型。</translation>
  </message>
  <message>
   <source>Choose…</source>
   <translation>选择…</translation>
  </message>
  <message>
   <source>Filter by {name}</source>
   <translation>按“{name}”筛选</translation>
  </message>
  <message>
   <source>From</source>
   <translation>从</translation>
  </message>
  <message>
   <source>Up to and including</source>
   <translation>到（含）</translation>
  </message>
  <message>
   <source>Find a value</source>
   <translation>查找取值</translation>
  </message>
  <message>
   <source>Value</source>
   <translation>值</translation>
  </message>
  <message>
   <source>(empty)</source>
   <translation>（空）</translation>
  </message>
  <message>
   <source>In the whole project.</source>
   <translation>整个项目中的文档数。</translation>
  </message>
  <message>
   <source>Values</source>
   <translation>取值</translation>
  </message>
  <message>
   <source>Choose all the other documents, also those with values that a later file brings.</source>
   <translation>选择其余所有文档，包括以后导入的新取值。</translation>
  </message>
  <message>
   <source>Leave these out</source>
   <translation>排除所选取值</translation>
  </message>
  <message>
   <source>Apply</source>
   <translation>应用</translation>
  </message>
  <message>
   <source>“{value}” cannot be read.</source>
   <translation>无法识别“{value}”。</translation>
  </message>
  <message>
   <source>A day, a month such as 2026-09, a quarter such as 2026-Q3, or a year. One end is enough.</source>
   <translation>可填某一天、某月（2026-09）、某季度（2026-Q3）或某年。只填一端也可以。</translation>
  </message>
  <message>
   <source>One end is enough.</source>
   <translation>只填一端也可以。</translation>
  </message>
  <message>
   <source>Type a formula, and use it like any other method</source>
   <translation>输入公式，像其他方法一样使用</translation>
  </message>
  <message>
   <source>Your own formula…</source>
   <translation>自定义公式…</translation>
  </message>
  <message>
   <source>Your own formula</source>
   <translation>自定义公式</translation>
  </message>
  <message>
   <source>New formula</source>
   <translation>新公式</translation>
  </message>
  <message>
   <source>Edit</source>
   <translation>编辑</translation>
  </message>
  <message>
   <source>Formula</source>
   <translation>公式</translation>
  </message>
  <message>
   <source>First terms</source>
   <translation>排名靠前的词语</translation>
  </message>
  <message>
   <source>Use + - * / **, log, sqrt, abs, min and max. Each class is set against the rest, and a term gets its highest score. Dividing by 0 gives 0, and so does the log of 0.</source>
   <translation>可用 + - * / **、log、sqrt、abs、min 和 max。对每个类别按“一对其余”计算，词语取最高得分。除以 0 或对 0 取对数时，结果记为 0。</translation>
  </message>
  <message>
   <source>Save and use</source>
   <translation>保存并使用</translation>
  </message>
  <message>
   <source>Remove</source>
   <translation>移除</translation>
  </message>
  <message>
   <source>Another formula is called {name}. Choose it above to change it.</source>
   <translation>已有名为“{name}”的公式。如需修改，请在上方选择它。</translation>
  </message>
  <message>
   <source>Its first terms will show here as you type.</source>
   <translation>输入公式后，这里会显示排名靠前的词语。</translation>
  </message>
  <message>
   <source>First terms: {terms}</source>
   <translation>排名靠前：{terms}</translation>
  </message>
  <message>
   <source>Removed {name}. Undo brings it back.</source>
   <translation>已移除“{name}”，可以撤销。</translation>
  </message>
  <message>
   <source>Label documents</source>
   <translation>标注文档</translation>
  </message>
  <message>
   <source>Everywhere</source>
   <translation>通用</translation>
  </message>
  <message>
   <source>Go to a screen</source>
   <translation>切换页面</translation>
  </message>
  <message>
   <source>New project</source>
   <translation>新建项目</translation>
  </message>
  <message>
   <source>Open a project</source>
   <translation>打开项目</translation>
  </message>
  <message>
   <source>Import</source>
   <translation>导入</translation>
  </message>
  <message>
   <source>Undo</source>
   <translation>撤销</translation>
  </message>
  <message>
   <source>Redo</source>
   <translation>重做</translation>
  </message>
  <message>
   <source>Search</source>
   <translation>搜索</translation>
  </message>
  <message>
   <source>Select all rows</source>
   <translation>全选</translation>
  </message>
  <message>
   <source>Copy the selected rows</source>
   <translation>复制所选行</translation>
  </message>
  <message>
   <source>Cancel the running job</source>
   <translation>取消正在运行的任务</translation>
  </message>
  <message>
   <source>Close the project</source>
   <translation>关闭项目</translation>
  </message>
  <message>
   <source>Quit</source>
   <translation>退出</translation>
  </message>
  <message>
   <source>Manual</source>
   <translation>使用手册</translation>
  </message>
  <message>
   <source>Keyboard shortcuts</source>
   <translation>键盘快捷键</translation>
  </message>
  <message>
   <source>Edit the text</source>
   <translation>编辑文本</translation>
  </message>
  <message>
   <source>Delete the selected documents</source>
   <translation>删除所选文档</translation>
  </message>
  <message>
   <source>Label (verb)</source>
   <translation>标注</translation>
  </message>
  <message>
   <source>Give a label and move on</source>
   <translation>标注并转到下一篇</translation>
  </message>
  <message>
   <source>The same, for classes 11 to 25</source>
   <translation>同上，用于第 11 至 25 类</translation>
  </message>
  <message>
   <source>Type a class</source>
   <translation>输入类别</translation>
  </message>
  <message>
   <source>Skip</source>
   <translation>跳过</translation>
  </message>
  <message>
   <source>Go back</source>
   <translation>上一篇</translation>
  </message>
  <message>
   <source>Write a note</source>
   <translation>写备注</translation>
  </message>
  <message>
   <source>Show the model's guess</source>
   <translation>显示模型的预测</translation>
  </message>
  <message>
   <source>Accept the label on offer</source>
   <translation>采纳推荐的标签</translation>
  </message>
  <message>
   <source>Keep the label, or save several labels</source>
   <translation>保留标签，或保存多个标签</translation>
  </message>
  <message>
   <source>Lexicon</source>
   <translation>词典</translation>
  </message>
  <message>
   <source>Make positive</source>
   <translation>设为正面</translation>
  </message>
  <message>
   <source>Make negative</source>
   <translation>设为负面</translation>
  </message>
  <message>
   <source>Make neutral</source>
   <translation>设为中性</translation>
  </message>
  <message>
   <source>Set the strength</source>
   <translation>设置强度</translation>
  </message>
  <message>
   <source>Accept</source>
   <translation>采纳</translation>
  </message>
  <message>
   <source>Reject</source>
   <translation>拒绝</translation>
  </message>
  <message>
   <source>Add to a category</source>
   <translation>加入类目</translation>
  </message>
  <message>
   <source>Set the polarity beside a word</source>
   <translation>设置搭配极性</translation>
  </message>
  <message>
   <source>Edit the cell</source>
   <translation>编辑单元格</translation>
  </message>
  <message>
   <source>Suggest, or try β</source>
   <translation>生成建议，或检验 β</translation>
  </message>
  <message>
   <source>Selected words in a document</source>
   <translation>文档中选中的词</translation>
  </message>
  <message>
   <source>Tick or clear the sentiment flag</source>
   <translation>勾选或取消情感词</translation>
  </message>
  <message>
   <source>Open the errors</source>
   <translation>查看错分文档</translation>
  </message>
  <message>
   <source>Delete the saved run</source>
   <translation>删除运行记录</translation>
  </message>
  <message>
   <source>Predict</source>
   <translation>预测</translation>
  </message>
  <message>
   <source>Train</source>
   <translation>训练</translation>
  </message>
  <message>
   <source>Save the model</source>
   <translation>保存模型</translation>
  </message>
  <message>
   <source>Termsift works offline: your texts never leave this computer. It is free software under the MIT licence.</source>
   <translation>Termsift 离线运行：你的文本不会离开这台电脑。它是采用 MIT 许可证的自由软件。</translation>
  </message>
  <message>
   <source>The English lexicon is VADER, by Hutto and Gilbert, plus model-written entries. The Chinese lexicon and the samples are model-written.</source>
   <translation>英文词典是 Hutto 和 Gilbert 的 VADER，另加由模型编写的词条。中文词典和示例由模型编写。</translation>
  </message>
  <message>
   <source>About Termsift</source>
   <translation>关于 Termsift</translation>
  </message>
  <message>
   <source>Keywords</source>
   <translation>关键词</translation>
  </message>
  <message>
   <source>Abstract</source>
   <translation>摘要</translation>
  </message>
  <message>
   <source>Text</source>
   <translation>文本</translation>
  </message>
  <message>
   <source>Link text</source>
   <translation>链接文字</translation>
  </message>
  <message>
   <source>The column that holds the documents.</source>
   <translation>文本所在的列。</translation>
  </message>
  <message>
   <source>The column that holds each document's class.</source>
   <translation>标签（每篇文档所属的类别）所在的列。</translation>
  </message>
  <message>
   <source>The text is in several columns</source>
   <translation>文本分在多列中</translation>
  </message>
  <message>
   <source>Such as a title, keywords and an abstract, which some methods weigh differently.</source>
   <translation>例如标题、关键词和摘要，有些方法会给它们不同的权重。</translation>
  </message>
  <message>
   <source>Label set</source>
   <translation>标签集</translation>
  </message>
  <message>
   <source>The label set that these labels join.</source>
   <translation>这些标签将加入的标签集。</translation>
  </message>
  <message>
   <source>No labels</source>
   <translation>不导入标签</translation>
  </message>
  <message>
   <source>One class for all</source>
   <translation>全部归为一类</translation>
  </message>
  <message>
   <source>New: {name}</source>
   <translation>新建：{name}</translation>
  </message>
  <message>
   <source>Not text</source>
   <translation>不作为文本</translation>
  </message>
  <message>
   <source>Files</source>
   <translation>文件</translation>
  </message>
  <message>
   <source>This file is the test set</source>
   <translation>此文件是测试集</translation>
  </message>
  <message>
   <source>Its documents only measure accuracy. Nothing is learned from them.</source>
   <translation>其中的文档只用来评估准确率，不会用于学习。</translation>
  </message>
  <message>
   <source>Hold out a share of each class</source>
   <translation>划分测试集</translation>
  </message>
  <message>
   <source>Set some documents aside at random, as the test set.</source>
   <translation>从每个类别中随机抽取一部分文档作为测试集。</translation>
  </message>
  <message>
   <source>Use these columns for every file</source>
   <translation>所有文件都按此读取</translation>
  </message>
  <message>
   <source>File</source>
   <translation>文件</translation>
  </message>
  <message>
   <source>Change…</source>
   <translation>更改…</translation>
  </message>
  <message>
   <source>Make a new project</source>
   <translation>新建一个项目</translation>
  </message>
  <message>
   <source>Import as a lexicon</source>
   <translation>作为词典导入</translation>
  </message>
  <message>
   <source>Cancel</source>
   <translation>取消</translation>
  </message>
  <message>
   <source>Every file will now be read with these columns.</source>
   <translation>现在所有文件都会按这些列读取。</translation>
  </message>
  <message>
   <source>{name} (test set)</source>
   <translation>{name}（测试集）</translation>
  </message>
  <message>
   <source>Start afresh</source>
   <translation>不沿用上次设置</translation>
  </message>
  <message>
   <source>Read again</source>
   <translation>重新读取</translation>
  </message>
  <message>
   <source>Add it again</source>
   <translation>仍然添加</translation>
  </message>
  <message>
   <source>This file is already in the project, so nothing will be added.</source>
   <translation>项目中已有此文件，因此不会添加任何内容。</translation>
  </message>
  <message>
   <source>Termsift projects</source>
   <translation>Termsift 项目</translation>
  </message>
  <message>
   <source>Choose the project</source>
   <translation>选择项目</translation>
  </message>
  <message>
   <source>Adds to {name}</source>
   <translation>添加到 {name}</translation>
  </message>
  <message>
   <source>Makes the project {name}</source>
   <translation>新建项目 {name}</translation>
  </message>
  <message>
   <source>Documents imported: {count:,}.</source>
   <translation>已导入 {count:,} 篇文档。</translation>
  </message>
  <message>
   <source>Rows skipped: {count:,}.</source>
   <translation>跳过了 {count:,} 行。</translation>
  </message>
  <message>
   <source>Duplicates kept: {count:,}.</source>
   <translation>保留了 {count:,} 篇重复文档。</translation>
  </message>
  <message>
   <source>Encoding: {names}.</source>
   <translation>编码：{names}。</translation>
  </message>
  <message>
   <source>Already in the project, and not added again: {names}.</source>
   <translation>项目中已有，未重复添加：{names}。</translation>
  </message>
  <message>
   <source>First rows</source>
   <translation>预览</translation>
  </message>
  <message>
   <source>Found by itself</source>
   <translation>自动识别</translation>
  </message>
  <message>
   <source>Choose the class that each value of the label column becomes.</source>
   <translation>为标签列的每个取值指定类别。</translation>
  </message>
  <message>
   <source>Turn ratings into negative and positive</source>
   <translation>把评分转换为正面、负面</translation>
  </message>
  <message>
   <source>Rename or merge the values</source>
   <translation>重命名或合并取值</translation>
  </message>
  <message>
   <source>GB18030, GBK (Simplified Chinese)</source>
   <translation>GB18030、GBK（简体中文）</translation>
  </message>
  <message>
   <source>Big5 (Traditional Chinese)</source>
   <translation>Big5（繁体中文）</translation>
  </message>
  <message>
   <source>Windows-1252 (Western)</source>
   <translation>Windows-1252（西欧）</translation>
  </message>
  <message>
   <source>Windows-1250 (Central European)</source>
   <translation>Windows-1250（中欧）</translation>
  </message>
  <message>
   <source>Windows-1251 (Cyrillic)</source>
   <translation>Windows-1251（西里尔文）</translation>
  </message>
  <message>
   <source>Shift JIS (Japanese)</source>
   <translation>Shift JIS（日文）</translation>
  </message>
  <message>
   <source>Windows-949 (Korean)</source>
   <translation>Windows-949（韩文）</translation>
  </message>
  <message>
   <source>Mac Roman (Western)</source>
   <translation>Mac Roman（西欧）</translation>
  </message>
  <message>
   <source>Format</source>
   <translation>格式</translation>
  </message>
  <message>
   <source>How the file is laid out. Change it if the rows look wrong.</source>
   <translation>文件的组织方式。如果各行看起来不对，请更改。</translation>
  </message>
  <message>
   <source>Encoding</source>
   <translation>编码</translation>
  </message>
  <message>
   <source>Change it if the text looks garbled.</source>
   <translation>如果文本是乱码，请更改。</translation>
  </message>
  <message>
   <source>Separator</source>
   <translation>分隔符</translation>
  </message>
  <message>
   <source>The character between the columns.</source>
   <translation>各列之间的字符。</translation>
  </message>
  <message>
   <source>Sheet</source>
   <translation>工作表</translation>
  </message>
  <message>
   <source>The sheet that holds the documents.</source>
   <translation>存放文档的工作表。</translation>
  </message>
  <message>
   <source>All with the same columns</source>
   <translation>列名相同的所有工作表</translation>
  </message>
  <message>
   <source>Header row</source>
   <translation>表头行</translation>
  </message>
  <message>
   <source>The row that names the columns. The rows above it are left out.</source>
   <translation>写有列名的那一行。它上面的行会被略去。</translation>
  </message>
  <message>
   <source>None</source>
   <translation>无</translation>
  </message>
  <message>
   <source>Automatic</source>
   <translation>自动</translation>
  </message>
  <message>
   <source>Skipped rows</source>
   <translation>跳过的行</translation>
  </message>
  <message>
   <source>Reading…</source>
   <translation>正在读取…</translation>
  </message>
  <message>
   <source>Row</source>
   <translation>行</translation>
  </message>
  <message>
   <source>Reason</source>
   <translation>原因</translation>
  </message>
  <message>
   <source>Skipped ({count:,})</source>
   <translation>已跳过（{count:,}）</translation>
  </message>
  <message>
   <source>Skipped</source>
   <translation>已跳过</translation>
  </message>
  <message>
   <source>Rows skipped: {count:,}</source>
   <translation>跳过 {count:,} 行</translation>
  </message>
  <message>
   <source>Duplicates kept: {count:,}</source>
   <translation>保留 {count:,} 篇重复文档</translation>
  </message>
  <message>
   <source>Classes in all: {count:,}</source>
   <translation>共 {count:,} 个类别</translation>
  </message>
  <message>
   <source>There is not enough memory for this job. Use fewer terms, or close other programs.</source>
   <translation>内存不足，无法完成此任务。请减少词语，或关闭其他程序。</translation>
  </message>
  <message>
   <source>Something went wrong in Termsift. Your project is safe.</source>
   <translation>Termsift 出错了，项目数据未受影响。</translation>
  </message>
  <message>
   <source>The job stopped unexpectedly, perhaps for lack of memory. Your project is safe. Try again.</source>
   <translation>任务意外中止，可能是内存不足。项目数据未受影响，请重试。</translation>
  </message>
  <message>
   <source>Accept guesses</source>
   <translation>采纳预测</translation>
  </message>
  <message>
   <source>Confidence</source>
   <translation>置信度</translation>
  </message>
  <message>
   <source>Higher accepts fewer guesses, of which more are right.</source>
   <translation>阈值越高，采纳的预测越少，但也越准。</translation>
  </message>
  <message>
   <source>Label all the rest</source>
   <translation>标注其余全部</translation>
  </message>
  <message>
   <source>Accept every guess, even where the model is unsure</source>
   <translation>即使模型没有把握，也采纳其预测</translation>
  </message>
  <message>
   <source>Guessing labels</source>
   <translation>正在预测类别</translation>
  </message>
  <message>
   <source>Documents in each class</source>
   <translation>各类别的文档数</translation>
  </message>
  <message>
   <source>Withdraw earlier guesses</source>
   <translation>撤回之前采纳的预测</translation>
  </message>
  <message>
   <source>Accepted guesses are exported with the other labels, but never learned from or scored as truth.</source>
   <translation>采纳的预测会随其他标签一起导出，但不会用于训练，也不会当作正确答案。</translation>
  </message>
  <message>
   <source>Guesses that are at least {confidence:.0%} sure</source>
   <translation>置信度至少为 {confidence:.0%} 的预测</translation>
  </message>
  <message>
   <source>All the rest, however sure</source>
   <translation>其余全部，不论置信度</translation>
  </message>
  <message>
   <source>Unlabelled documents that would get a label: {count:,} of {total:,}.</source>
   <translation>{total:,} 篇未标注文档中，将有 {count:,} 篇获得标签。</translation>
  </message>
  <message>
   <source>Accepted guesses: {count:,}</source>
   <translation>已采纳 {count:,} 个预测</translation>
  </message>
  <message>
   <source>Withdrawn guesses: {count:,}</source>
   <translation>已撤回 {count:,} 个预测</translation>
  </message>
  <message>
   <source>The search was cancelled.</source>
   <translation>查找已取消。</translation>
  </message>
  <message>
   <source>Finding likely mistakes</source>
   <translation>正在查找疑似标错</translation>
  </message>
  <message>
   <source>Agreement</source>
   <translation>标注一致性</translation>
  </message>
  <message>
   <source>Measuring…</source>
   <translation>正在估算…</translation>
  </message>
  <message>
   <source>Each pair</source>
   <translation>两两一致性</translation>
  </message>
  <message>
   <source>Each class</source>
   <translation>各类别一致性</translation>
  </message>
  <message>
   <source>Who confuses what</source>
   <translation>分歧所在</translation>
  </message>
  <message>
   <source>Double-click a row to read its documents.</source>
   <translation>双击一行可查看相应文档。</translation>
  </message>
  <message>
   <source>Where more than half gave one answer, it becomes the label. Everyone's answers are kept.</source>
   <translation>过半数的意见将成为标签，各人的标注仍会保留。</translation>
  </message>
  <message>
   <source>Rename a colleague…</source>
   <translation>修改同事名字…</translation>
  </message>
  <message>
   <source>Count this person's answers</source>
   <translation>计入此人的标注</translation>
  </message>
  <message>
   <source>Accept the majority ({count:,})</source>
   <translation>采纳多数意见（{count:,}）</translation>
  </message>
  <message>
   <source>Settle one by one ({count:,})</source>
   <translation>逐篇裁定（{count:,}）</translation>
  </message>
  <message>
   <source>Settled by the majority: {count:,}</source>
   <translation>已按多数意见裁定：{count:,} 篇</translation>
  </message>
  <message>
   <source>Colleague</source>
   <translation>同事</translation>
  </message>
  <message>
   <source>New name</source>
   <translation>新名字</translation>
  </message>
  <message>
   <source>Given the name of another, the two become one person, whose later answers stand.</source>
   <translation>若改成另一位同事的名字，两人的标注将合为一人的；同一篇文档以较晚的标注为准。</translation>
  </message>
  <message>
   <source>Rename a colleague</source>
   <translation>修改同事名字</translation>
  </message>
  <message>
   <source>Rename</source>
   <translation>重命名</translation>
  </message>
  <message>
   <source>Export the agreement</source>
   <translation>导出一致性报告</translation>
  </message>
  <message>
   <source>agreement</source>
   <translation>标注一致性</translation>
  </message>
  <message>
   <source>Key</source>
   <translation>按键</translation>
  </message>
  <message>
   <source>A name, to add or to rename with</source>
   <translation>类别名称（用于添加或重命名）</translation>
  </message>
  <message>
   <source>Give the selected class the name that you typed</source>
   <translation>把所选类别改为你输入的名称</translation>
  </message>
  <message>
   <source>Colour</source>
   <translation>颜色</translation>
  </message>
  <message>
   <source>Merge into</source>
   <translation>合并到</translation>
  </message>
  <message>
   <source>Its documents stay, without a label</source>
   <translation>文档会保留，变为未标注</translation>
  </message>
  <message>
   <source>Colour {number}</source>
   <translation>颜色 {number}</translation>
  </message>
  <message>
   <source>Add</source>
   <translation>添加</translation>
  </message>
  <message>
   <source>New label set…</source>
   <translation>新建标签集…</translation>
  </message>
  <message>
   <source>Ask a second question about every document</source>
   <translation>从另一个角度标注这些文档，如情感之外再标话题</translation>
  </message>
  <message>
   <source>What the class means, and where it ends. It is shown while labelling.</source>
   <translation>类别的含义与边界，标注时会显示。</translation>
  </message>
  <message>
   <source>Definition</source>
   <translation>定义</translation>
  </message>
  <message>
   <source>Label highlights them, and looks for documents that have them while the class is rare. They are a category of the lexicon.</source>
   <translation>标注时会高亮这些词；该类别的文档较少时，会优先推荐含这些词的文档。它们也是词典中的一个类目。</translation>
  </message>
  <message>
   <source>Words that suggest the class, parted by commas</source>
   <translation>提示该类别的词，用逗号分隔</translation>
  </message>
  <message>
   <source>Seed words</source>
   <translation>种子词</translation>
  </message>
  <message>
   <source>Columns to show</source>
   <translation>同时显示的列</translation>
  </message>
  <message>
   <source>Shown above the text while labelling, and in a sheet that is handed out</source>
   <translation>标注时显示在文本上方，也会写入分发的表格</translation>
  </message>
  <message>
   <source>Type a class (/)</source>
   <translation>输入类别（/）</translation>
  </message>
  <message>
   <source>A new random sample</source>
   <translation>新的随机样本</translation>
  </message>
  <message>
   <source>The same as last time</source>
   <translation>与上次相同</translation>
  </message>
  <message>
   <source>Labelled ones, to check agreement</source>
   <translation>已标注的文档，用于检验一致性</translation>
  </message>
  <message>
   <source>Agreement is measured on the documents that two people or more have answered.</source>
   <translation>一致性按两人或以上标注过的文档计算。</translation>
  </message>
  <message>
   <source>Sample</source>
   <translation>样本</translation>
  </message>
  <message>
   <source>How many</source>
   <translation>篇数</translation>
  </message>
  <message>
   <source>The rows of the sheet.</source>
   <translation>表格的行数。</translation>
  </message>
  <message>
   <source>This writes a spreadsheet with the texts, drop-down lists and the codebook. Send the same file to each colleague, and merge what comes back. To answer it yourself, use the Team sample queue.</source>
   <translation>将生成一份含文本、下拉列表和编码手册的表格。把同一份文件发给各位同事，收回后合并即可。如果你也要参与标注，请使用“协作样本”队列。</translation>
  </message>
  <message>
   <source>Hand out a sample</source>
   <translation>分发样本</translation>
  </message>
  <message>
   <source>There are no classes yet, so the sheet will have no lists to choose from.</source>
   <translation>还没有类别，表格中将没有下拉列表。</translation>
  </message>
  <message>
   <source>sample</source>
   <translation>待标注样本</translation>
  </message>
  <message>
   <source>Their labels fill your gaps. Where you differ, yours stand until you settle the disagreement.</source>
   <translation>对方的标注会补上你未标注的文档。意见不同之处，在你裁定之前以你的为准。</translation>
  </message>
  <message>
   <source>Merge a colleague's labels</source>
   <translation>合并同事的标注</translation>
  </message>
  <message>
   <source>Merge</source>
   <translation>合并</translation>
  </message>
  <message>
   <source>A unique column, or the text</source>
   <translation>取值唯一的列或文本</translation>
  </message>
  <message>
   <source>Text, with all its copies</source>
   <translation>文本（含所有重复文档）</translation>
  </message>
  <message>
   <source>Termsift's id</source>
   <translation>Termsift 的编号</translation>
  </message>
  <message>
   <source>The imported id</source>
   <translation>导入的编号</translation>
  </message>
  <message>
   <source>Match by</source>
   <translation>匹配方式</translation>
  </message>
  <message>
   <source>How a row of their file is matched to one of your documents.</source>
   <translation>如何把对方文件中的一行对应到你的文档。</translation>
  </message>
  <message>
   <source>Their name</source>
   <translation>对方的名字</translation>
  </message>
  <message>
   <source>Labelled by</source>
   <translation>标注者</translation>
  </message>
  <message>
   <source>The answers are kept under this name.</source>
   <translation>这些标注将记在此人名下。</translation>
  </message>
  <message>
   <source>Merging labels</source>
   <translation>正在合并标注</translation>
  </message>
  <message>
   <source>They wrote</source>
   <translation>对方的写法</translation>
  </message>
  <message>
   <source>Your class</source>
   <translation>你的类别</translation>
  </message>
  <message>
   <source>Documents that it labels: {count:,}</source>
   <translation>文件中已标注的文档：{count:,} 篇</translation>
  </message>
  <message>
   <source>New class: {name}</source>
   <translation>新建类别：{name}</translation>
  </message>
  <message>
   <source>No answer</source>
   <translation>视为未标注</translation>
  </message>
  <message>
   <source>Which class they meant.</source>
   <translation>对方指的是哪个类别。</translation>
  </message>
  <message>
   <source>{name} has answered before. This file replaces their answers on the same documents.</source>
   <translation>{name} 已有标注记录。对相同的文档，将以此文件为准。</translation>
  </message>
  <message>
   <source>That was not saved.</source>
   <translation>未能保存。</translation>
  </message>
  <message>
   <source>Definitions</source>
   <translation>类别定义</translation>
  </message>
  <message>
   <source>test set</source>
   <translation>测试集</translation>
  </message>
  <message>
   <source>flagged</source>
   <translation>已加标记</translation>
  </message>
  <message>
   <source>duplicates: {count:,}</source>
   <translation>{count:,} 篇重复</translation>
  </message>
  <message>
   <source>{label}, {origin} on {when}, was {old}</source>
   <translation>{label}，{when} {origin}，原为 {old}</translation>
  </message>
  <message>
   <source>{label}, {origin} on {when}</source>
   <translation>{label}，{when} {origin}</translation>
  </message>
  <message>
   <source>no label</source>
   <translation>无标签</translation>
  </message>
  <message>
   <source>Every document here is labelled or skipped</source>
   <translation>这里的文档都已标注或跳过</translation>
  </message>
  <message>
   <source>No more unlabelled documents have these words</source>
   <translation>没有更多含有这些词的未标注文档</translation>
  </message>
  <message>
   <source>No more flagged documents</source>
   <translation>没有更多加了标记的文档</translation>
  </message>
  <message>
   <source>No more skipped documents</source>
   <translation>没有更多跳过的文档</translation>
  </message>
  <message>
   <source>The model disputes no more labels</source>
   <translation>没有更多疑似标错的文档</translation>
  </message>
  <message>
   <source>No more disagreements</source>
   <translation>没有更多分歧</translation>
  </message>
  <message>
   <source>You have answered all that colleagues were asked</source>
   <translation>分发给同事的文档你都已标注</translation>
  </message>
  <message>
   <source>No test document is waiting for a label</source>
   <translation>没有等待标注的测试文档</translation>
  </message>
  <message>
   <source>Queue</source>
   <translation>队列</translation>
  </message>
  <message>
   <source>Which documents come next.</source>
   <translation>接下来显示哪些文档。</translation>
  </message>
  <message>
   <source>Words to find, then Enter</source>
   <translation>输入要找的词，再按回车</translation>
  </message>
  <message>
   <source>Give each label to the other documents with the same text too</source>
   <translation>文本相同的其他文档也打上同一标签</translation>
  </message>
  <message>
   <source>Label duplicates too</source>
   <translation>同时标注重复文档</translation>
  </message>
  <message>
   <source>Ask every label set</source>
   <translation>同时标注所有标签集</translation>
  </message>
  <message>
   <source>Answer all the questions about a document in one pass</source>
   <translation>每篇文档一次标完所有标签集</translation>
  </message>
  <message>
   <source>Hand out a sample…</source>
   <translation>分发样本…</translation>
  </message>
  <message>
   <source>Merge labels…</source>
   <translation>合并标注…</translation>
  </message>
  <message>
   <source>Agreement…</source>
   <translation>标注一致性…</translation>
  </message>
  <message>
   <source>Team</source>
   <translation>协作</translation>
  </message>
  <message>
   <source>Accept guesses…</source>
   <translation>采纳预测…</translation>
  </message>
  <message>
   <source>Label the rest where the model is confident</source>
   <translation>模型有把握的文档，直接采用其预测作为标签</translation>
  </message>
  <message>
   <source>Classes…</source>
   <translation>类别…</translation>
  </message>
  <message>
   <source>Finding documents…</source>
   <translation>正在查找文档…</translation>
  </message>
  <message>
   <source>Settle the disagreements</source>
   <translation>裁定分歧</translation>
  </message>
  <message>
   <source>Check for mistakes</source>
   <translation>检查是否标错</translation>
  </message>
  <message>
   <source>Label the most informative</source>
   <translation>优先标注最有价值的文档</translation>
  </message>
  <message>
   <source>Press ← to go back.</source>
   <translation>按 ← 返回上一篇。</translation>
  </message>
  <message>
   <source>Saved: document {id} is {label}</source>
   <translation>已保存：文档 {id} 标注为“{label}”</translation>
  </message>
  <message>
   <source>Accept (A)</source>
   <translation>采纳（A）</translation>
  </message>
  <message>
   <source>Keep the label (Enter)</source>
   <translation>保留原标签（回车）</translation>
  </message>
  <message>
   <source>There are no classes yet. Press / and type this document's class, or:</source>
   <translation>还没有类别。按 / 输入这篇文档的类别，或者：</translation>
  </message>
  <message>
   <source>Use positive and negative</source>
   <translation>使用“正面”和“负面”</translation>
  </message>
  <message>
   <source>Back (←)</source>
   <translation>上一篇（←）</translation>
  </message>
  <message>
   <source>Skip (Space)</source>
   <translation>跳过（空格）</translation>
  </message>
  <message>
   <source>Flag (F)</source>
   <translation>标记（F）</translation>
  </message>
  <message>
   <source>Note (N)</source>
   <translation>备注（N）</translation>
  </message>
  <message>
   <source>Guess (G)</source>
   <translation>预测（G）</translation>
  </message>
  <message>
   <source>Save (Enter)</source>
   <translation>保存（回车）</translation>
  </message>
  <message>
   <source>None of these (Enter)</source>
   <translation>都不是（回车）</translation>
  </message>
  <message>
   <source>The majority says {label}.</source>
   <translation>多数意见：{label}。</translation>
  </message>
  <message>
   <source>There is no majority. A takes {label}.</source>
   <translation>没有多数意见。按 A 采纳“{label}”。</translation>
  </message>
  <message>
   <source>Test documents get no guess: it would sway the labels that measure the model.</source>
   <translation>测试文档不显示预测，以免干扰你的判断、影响评估。</translation>
  </message>
  <message>
   <source>Guessing…</source>
   <translation>正在预测…</translation>
  </message>
  <message>
   <source>The model says {label} ({confidence:.0%} sure).</source>
   <translation>模型认为是“{label}”（置信度 {confidence:.0%}）。</translation>
  </message>
  <message>
   <source>Because of: {terms}</source>
   <translation>依据：{terms}</translation>
  </message>
  <message>
   <source>Still saving, so that key was ignored.</source>
   <translation>仍在保存，刚才的按键已忽略。</translation>
  </message>
  <message>
   <source>The share of documents that the model guesses right. The true figure is probably within the ± margin.</source>
   <translation>模型预测正确的文档比例，± 为误差范围。</translation>
  </message>
  <message>
   <source>Accuracy against the number of labels</source>
   <translation>准确率随标注量的变化</translation>
  </message>
  <message>
   <source>The project's accuracy</source>
   <translation>项目准确率</translation>
  </message>
  <message>
   <source>of {count:,} labelled</source>
   <translation>篇已标注，共 {count:,} 篇</translation>
  </message>
  <message>
   <source>Accepted guesses among them: {count:,}</source>
   <translation>其中 {count:,} 篇为采纳的预测</translation>
  </message>
  <message>
   <source>Labelled {name}</source>
   <translation>标注为“{name}”</translation>
  </message>
  <message>
   <source>A document may have several labels</source>
   <translation>一篇文档可有多个标签</translation>
  </message>
  <message>
   <source>In a file, they are parted by ; 、 | or #.</source>
   <translation>在文件中，多个标签用 ; 、 | 或 # 分隔。</translation>
  </message>
  <message>
   <source>The question that every screen works on.</source>
   <translation>各页面都针对所选的标签集。</translation>
  </message>
  <message>
   <source>New label set</source>
   <translation>新建标签集</translation>
  </message>
  <message>
   <source>Such as Sentiment or Complaint</source>
   <translation>例如：情感、投诉类型</translation>
  </message>
  <message>
   <source>Start from</source>
   <translation>标签来源</translation>
  </message>
  <message>
   <source>A label set is one question about every document, with classes of its own.</source>
   <translation>一个标签集就是一个标注维度（如情感、投诉类型），有自己的一套类别。</translation>
  </message>
  <message>
   <source>Deleting it removes its classes, runs and labels ({count:,}). The documents stay, and it can be undone.</source>
   <translation>删除将移除其类别、运行记录和标签（{count:,} 条）。文档仍会保留，且可以撤销。</translation>
  </message>
  <message>
   <source>Score this project's documents…</source>
   <translation>给本项目的文档打分…</translation>
  </message>
  <message>
   <source>Score a file…</source>
   <translation>给文件打分…</translation>
  </message>
  <message>
   <source>Save each document's score, hits and categories</source>
   <translation>保存每篇文档的得分、命中词和类目</translation>
  </message>
  <message>
   <source>No documents yet</source>
   <translation>还没有文档</translation>
  </message>
  <message>
   <source>Save the scores</source>
   <translation>保存得分</translation>
  </message>
  <message>
   <source>scores</source>
   <translation>情感得分</translation>
  </message>
  <message>
   <source>Choose a file to score</source>
   <translation>选择要打分的文件</translation>
  </message>
  <message>
   <source>Positive: {positive:,}. Neutral: {neutral:,}. Negative: {negative:,}.</source>
   <translation>正面 {positive:,} 篇，中性 {neutral:,} 篇，负面 {negative:,} 篇。</translation>
  </message>
  <message>
   <source>Rows that could not be read: {count:,}. The first is row {row}: {reason}</source>
   <translation>有 {count:,} 行无法读取，最早的是第 {row} 行：{reason}</translation>
  </message>
  <message>
   <source>The text is from {column}.</source>
   <translation>文本取自“{column}”列。</translation>
  </message>
  <message>
   <source>Use another column…</source>
   <translation>改用其他列…</translation>
  </message>
  <message>
   <source>Text column</source>
   <translation>文本列</translation>
  </message>
  <message>
   <source>The column to score.</source>
   <translation>要打分的列。</translation>
  </message>
  <message>
   <source>Words of the category</source>
   <translation>类目中的词</translation>
  </message>
  <message>
   <source>Categories</source>
   <translation>类目</translation>
  </message>
  <message>
   <source>Find or add words</source>
   <translation>查找或添加词语</translation>
  </message>
  <message>
   <source>Rename…</source>
   <translation>重命名…</translation>
  </message>
  <message>
   <source>Remove…</source>
   <translation>删除…</translation>
  </message>
  <message>
   <source>Propose more</source>
   <translation>推荐相关词</translation>
  </message>
  <message>
   <source>Find words that the documents use like these</source>
   <translation>在语料中查找用法相近的词</translation>
  </message>
  <message>
   <source>Termsift counts its mentions, and scores what is said about it.</source>
   <translation>Termsift 会统计它被提及的次数，并给相关的评价打分。</translation>
  </message>
  <message>
   <source>No categories yet</source>
   <translation>还没有类目</translation>
  </message>
  <message>
   <source>Counting the categories</source>
   <translation>正在统计类目</translation>
  </message>
  <message>
   <source>Documents outside the test set that have the word.</source>
   <translation>测试集以外含有该词的文档数。</translation>
  </message>
  <message>
   <source>Hit in</source>
   <translation>命中文档数</translation>
  </message>
  <message>
   <source>No such word. Add it to the list.</source>
   <translation>没有这个词，可将它加入当前类目。</translation>
  </message>
  <message>
   <source>Words proposed: {count:,}. A accepts a word, and R rejects it for good.</source>
   <translation>推荐了 {count:,} 个词。按 A 采纳，按 R 拒绝且不再推荐。</translation>
  </message>
  <message>
   <source>Looking for related words</source>
   <translation>正在查找相关词</translation>
  </message>
  <message>
   <source>Given the name of another category, it joins that one.</source>
   <translation>若与已有类目同名，则并入该类目。</translation>
  </message>
  <message>
   <source>Rename a category</source>
   <translation>重命名类目</translation>
  </message>
  <message>
   <source>Remove {name}? Its words keep their polarities. Words: {count:,}.</source>
   <translation>删除“{name}”？其中的 {count:,} 个词会保留各自的极性。</translation>
  </message>
  <message>
   <source>Remove a category</source>
   <translation>删除类目</translation>
  </message>
  <message>
   <source>Documents that mention {name}</source>
   <translation>提及“{name}”的文档</translation>
  </message>
  <message>
   <source>Documents that are positive about {name}</source>
   <translation>对“{name}”评价为正面的文档</translation>
  </message>
  <message>
   <source>Documents that are negative about {name}</source>
   <translation>对“{name}”评价为负面的文档</translation>
  </message>
  <message>
   <source>The mean score of what is said about it.</source>
   <translation>相关评价的平均得分。</translation>
  </message>
  <message>
   <source>All documents that mention the category.</source>
   <translation>提及该类目的全部文档数。</translation>
  </message>
  <message>
   <source>Documents that speak well of it.</source>
   <translation>对它评价为正面的文档数。</translation>
  </message>
  <message>
   <source>Documents that speak ill of it.</source>
   <translation>对它评价为负面的文档数。</translation>
  </message>
  <message>
   <source>Used like {term}</source>
   <translation>用法近似“{term}”</translation>
  </message>
  <message>
   <source>Accepted</source>
   <translation>已采纳</translation>
  </message>
  <message>
   <source>Suggested</source>
   <translation>待定</translation>
  </message>
  <message>
   <source>Rejected</source>
   <translation>已拒绝</translation>
  </message>
  <message>
   <source>Inactive</source>
   <translation>未启用</translation>
  </message>
  <message>
   <source>You</source>
   <translation>手动</translation>
  </message>
  <message>
   <source>Suggestion</source>
   <translation>建议</translation>
  </message>
  <message>
   <source>The entry holds only near this word. Select a term and press B to give it one.</source>
   <translation>该词条只在与此词搭配时生效。选中词条后按 B 可设置搭配词。</translation>
  </message>
  <message>
   <source>Beside</source>
   <translation>搭配词</translation>
  </message>
  <message>
   <source>Both</source>
   <translation>褒贬兼有</translation>
  </message>
  <message>
   <source>Polarity</source>
   <translation>极性</translation>
  </message>
  <message>
   <source>Whether the term is praise or blame.</source>
   <translation>该词是褒义还是贬义。</translation>
  </message>
  <message>
   <source>How strongly the term counts: 1 is mild, and 4 is extreme.</source>
   <translation>情感强度：1 为轻微，4 为极强。</translation>
  </message>
  <message>
   <source>Strength</source>
   <translation>强度</translation>
  </message>
  <message>
   <source>Source</source>
   <translation>来源</translation>
  </message>
  <message>
   <source>Status</source>
   <translation>状态</translation>
  </message>
  <message>
   <source>Documents outside the test set with a lexicon hit. Unlike a search, the lexicon also counts other forms of the entry, and leaves it out where a longer entry covers it.</source>
   <translation>测试集以外命中该词条的文档数。与搜索不同，词典会计入词条的其他词形，被更长词条覆盖之处则不计。</translation>
  </message>
  <message>
   <source>The documents of the class {name} in which the entry counts</source>
   <translation>类别“{name}”中该词条起作用的文档数</translation>
  </message>
  <message>
   <source>The share of its uses that are negated</source>
   <translation>该词被否定的比例</translation>
  </message>
  <message>
   <source>In conflict</source>
   <translation>有冲突</translation>
  </message>
  <message>
   <source>Neither</source>
   <translation>都不是</translation>
  </message>
  <message>
   <source>Say which classes are positive and which negative. The others take no part in suggestions.</source>
   <translation>请指明哪些类别是正面，哪些是负面。其余类别不参与生成建议。</translation>
  </message>
  <message>
   <source>Class polarities</source>
   <translation>类别极性</translation>
  </message>
  <message>
   <source>Polarity beside a word</source>
   <translation>搭配极性</translation>
  </message>
  <message>
   <source>One or more words, parted by commas</source>
   <translation>一个或多个词，用逗号分隔</translation>
  </message>
  <message>
   <source>“{term}” takes this polarity just before these words, and a little after them in their clause.</source>
   <translation>“{term}”紧接在这些词之前，或在同一分句中跟在其后不远处时，取此极性。</translation>
  </message>
  <message>
   <source>Give a few of its words, and Termsift proposes more. A final * matches any ending.</source>
   <translation>给出几个种子词，Termsift 会推荐更多。词尾加 * 可匹配任意结尾。</translation>
  </message>
  <message>
   <source>Broken words</source>
   <translation>新词候选</translation>
  </message>
  <message>
   <source>W keeps a word whole, R hides it for good, P and N give it a polarity.</source>
   <translation>W 设为不切分，R 不再显示，P 和 N 设定极性。</translation>
  </message>
  <message>
   <source>Never cut the selected words apart</source>
   <translation>分词时不再切开所选词语</translation>
  </message>
  <message>
   <source>Look again</source>
   <translation>重新查找</translation>
  </message>
  <message>
   <source>Looking for broken words</source>
   <translation>正在发现新词</translation>
  </message>
  <message>
   <source>Documents outside the test set that have the word</source>
   <translation>测试集以外含有该词的文档数</translation>
  </message>
  <message>
   <source>Word</source>
   <translation>词语</translation>
  </message>
  <message>
   <source>Its strength, if it is in the lexicon</source>
   <translation>该词在词典中的强度（如已收录）</translation>
  </message>
  <message>
   <source>Now cut as</source>
   <translation>当前切分</translation>
  </message>
  <message>
   <source>Names and slang that the segmenter cuts apart are listed here, once a few documents use them.</source>
   <translation>被分词器切碎的名称和网络用语，在几篇文档中出现后就会列在这里。</translation>
  </message>
  <message>
   <source>No broken words are waiting</source>
   <translation>没有待处理的新词</translation>
  </message>
  <message>
   <source>All entries</source>
   <translation>全部词条</translation>
  </message>
  <message>
   <source>Beside a word</source>
   <translation>有搭配词</translation>
  </message>
  <message>
   <source>Edited by you</source>
   <translation>手动编辑的</translation>
  </message>
  <message>
   <source>Imported</source>
   <translation>导入的</translation>
  </message>
  <message>
   <source>From suggestions</source>
   <translation>来自建议的</translation>
  </message>
  <message>
   <source>Entries</source>
   <translation>词条</translation>
  </message>
  <message>
   <source>Which entries</source>
   <translation>词条范围</translation>
  </message>
  <message>
   <source>Show only some entries.</source>
   <translation>只显示部分词条。</translation>
  </message>
  <message>
   <source>Add as positive</source>
   <translation>添加为正面</translation>
  </message>
  <message>
   <source>Add as negative</source>
   <translation>添加为负面</translation>
  </message>
  <message>
   <source>No such entry. Add it as positive or negative.</source>
   <translation>没有这个词条。可将它添加为正面或负面。</translation>
  </message>
  <message>
   <source>No such entry.</source>
   <translation>没有这个词条。</translation>
  </message>
  <message>
   <source>Word lists</source>
   <translation>词表</translation>
  </message>
  <message>
   <source>Negators</source>
   <translation>否定词</translation>
  </message>
  <message>
   <source>Degree words</source>
   <translation>程度词</translation>
  </message>
  <message>
   <source>Kept whole</source>
   <translation>不切分的词</translation>
  </message>
  <message>
   <source>Which list</source>
   <translation>选择词表</translation>
  </message>
  <message>
   <source>Negators, such as “not”, turn a word round. Degree words, such as “very”, scale it.</source>
   <translation>否定词（如“不”）使极性反转，程度词（如“很”）改变强度。</translation>
  </message>
  <message>
   <source>Multiplier</source>
   <translation>倍数</translation>
  </message>
  <message>
   <source>The strength of the next sentiment term is multiplied by this.</source>
   <translation>其后的情感词的强度会乘以此值。</translation>
  </message>
  <message>
   <source>Add the words that should never be cut apart. They apply to this project only.</source>
   <translation>添加不应被切开的词。只对本项目有效。</translation>
  </message>
  <message>
   <source>Strength {size}</source>
   <translation>强度 {size}</translation>
  </message>
  <message>
   <source>Add to a category…</source>
   <translation>加入类目…</translation>
  </message>
  <message>
   <source>Set the polarity beside a word…</source>
   <translation>设置搭配极性…</translation>
  </message>
  <message>
   <source>Forget my changes</source>
   <translation>还原我的修改</translation>
  </message>
  <message>
   <source>The selected terms will no longer be cut apart.</source>
   <translation>所选的词以后不再被切开。</translation>
  </message>
  <message>
   <source>Your changes are your edits and the suggestions that you decided.</source>
   <translation>“我的修改”指手动编辑，以及已采纳或拒绝的建议。</translation>
  </message>
  <message>
   <source>The kind of file to write.</source>
   <translation>导出的文件格式。</translation>
  </message>
  <message>
   <source>A table holds everything: sources, notes, negators, degree words and categories too.</source>
   <translation>表格能保存全部内容，包括来源、备注、否定词、程度词和类目。</translation>
  </message>
  <message>
   <source>Export lexicon</source>
   <translation>导出词典</translation>
  </message>
  <message>
   <source>Switch off or remove a bundled or imported list</source>
   <translation>停用或移除内置、导入的词表</translation>
  </message>
  <message>
   <source>Sources…</source>
   <translation>来源…</translation>
  </message>
  <message>
   <source>Merge lexicon files. Your own edits stay.</source>
   <translation>合并词典文件。你自己的修改会保留。</translation>
  </message>
  <message>
   <source>Save the lexicon in use</source>
   <translation>保存当前使用的词典</translation>
  </message>
  <message>
   <source>Lexicons</source>
   <translation>词典文件</translation>
  </message>
  <message>
   <source>Import lexicon</source>
   <translation>导入词典</translation>
  </message>
  <message>
   <source>Settle conflicts</source>
   <translation>处理冲突</translation>
  </message>
  <message>
   <source>Review them</source>
   <translation>查看这些词条</translation>
  </message>
  <message>
   <source>lexicon</source>
   <translation>词典</translation>
  </message>
  <message>
   <source>Findings</source>
   <translation>问题</translation>
  </message>
  <message>
   <source>Which findings</source>
   <translation>问题范围</translation>
  </message>
  <message>
   <source>Show only one kind of finding.</source>
   <translation>只显示一类问题。</translation>
  </message>
  <message>
   <source>P and N set the polarity, 0 makes neutral, R rejects, W keeps whole.</source>
   <translation>P 和 N 设置极性，0 设为中性，R 拒绝，W 不切分。</translation>
  </message>
  <message>
   <source>Findings that matter</source>
   <translation>需要关注的问题</translation>
  </message>
  <message>
   <source>Documents whose polarity would be another without this entry</source>
   <translation>去掉该词条后极性会改变的文档数</translation>
  </message>
  <message>
   <source>Decides</source>
   <translation>影响篇数</translation>
  </message>
  <message>
   <source>Finding</source>
   <translation>问题</translation>
  </message>
  <message>
   <source>Why</source>
   <translation>原因</translation>
  </message>
  <message>
   <source>A keeps the selected ones. Those that you withdraw can be suggested afresh.</source>
   <translation>按 A 保留所选词条。撤回的词可以重新生成建议。</translation>
  </message>
  <message>
   <source>Withdraw all</source>
   <translation>全部撤回</translation>
  </message>
  <message>
   <source>Suggestions from an earlier version that would not be made today: {count:,}.</source>
   <translation>有 {count:,} 个旧版建议按现在的方法不会再给出。</translation>
  </message>
  <message>
   <source>Review</source>
   <translation>复核</translation>
  </message>
  <message>
   <source>No entry in use conflicts, points the wrong way or misleads.</source>
   <translation>在用的词条没有冲突、极性相反或误导得分的问题。</translation>
  </message>
  <message>
   <source>Reading the documents with the lexicon</source>
   <translation>正在用词典读取文档</translation>
  </message>
  <message>
   <source>Positive words</source>
   <translation>正面词</translation>
  </message>
  <message>
   <source>Negative words</source>
   <translation>负面词</translation>
  </message>
  <message>
   <source>Words to keep whole</source>
   <translation>不切分的词</translation>
  </message>
  <message>
   <source>The file to show.</source>
   <translation>要查看的文件。</translation>
  </message>
  <message>
   <source>Which rows</source>
   <translation>显示哪些行</translation>
  </message>
  <message>
   <source>Show the entries, those that will not count, or the skipped rows.</source>
   <translation>查看全部词条、不计分的词条或跳过的行。</translation>
  </message>
  <message>
   <source>Holds</source>
   <translation>内容</translation>
  </message>
  <message>
   <source>What the words are, where the file does not tell.</source>
   <translation>文件本身没有说明时，指明这些是什么词。</translation>
  </message>
  <message>
   <source>The column that holds the terms.</source>
   <translation>词语所在的列。</translation>
  </message>
  <message>
   <source>The column that holds the scores or polarities.</source>
   <translation>分值或极性所在的列。</translation>
  </message>
  <message>
   <source>The column that holds the categories.</source>
   <translation>类目所在的列。</translation>
  </message>
  <message>
   <source>Neutral at</source>
   <translation>中性分值</translation>
  </message>
  <message>
   <source>The score that is neutral: 5 on a scale from 1 to 9.</source>
   <translation>表示中性的分值，例如 1 到 9 分制中的 5。</translation>
  </message>
  <message>
   <source>The sheet to read.</source>
   <translation>要读取的工作表。</translation>
  </message>
  <message>
   <source>Let every entry count</source>
   <translation>启用全部词条</translation>
  </message>
  <message>
   <source>Function words and everyday words of a general list mislead more often than not, so they wait for you.</source>
   <translation>通用词表中的虚词和常用词容易造成误判，默认不启用，采纳后才计分。</translation>
  </message>
  <message>
   <source>If you import — {summary}</source>
   <translation>导入后：{summary}</translation>
  </message>
  <message>
   <source>All entries ({count:,})</source>
   <translation>全部词条（{count:,}）</translation>
  </message>
  <message>
   <source>Will not count ({count:,})</source>
   <translation>不计分（{count:,}）</translation>
  </message>
  <message>
   <source>Skipped rows ({count:,})</source>
   <translation>跳过的行（{count:,}）</translation>
  </message>
  <message>
   <source>Read as</source>
   <translation>识别为</translation>
  </message>
  <message>
   <source>From -4 to 4 on the usual scale, or a degree word's multiplier.</source>
   <translation>通常在 -4 到 4 之间；程度词则为倍数。</translation>
  </message>
  <message>
   <source>Will not count</source>
   <translation>不计分的原因</translation>
  </message>
  <message>
   <source>Find or add a term</source>
   <translation>查找或添加词条</translation>
  </message>
  <message>
   <source>Suggestions</source>
   <translation>建议</translation>
  </message>
  <message>
   <source>Discover</source>
   <translation>新词发现</translation>
  </message>
  <message>
   <source>Health</source>
   <translation>词典检查</translation>
  </message>
  <message>
   <source>Does β help?</source>
   <translation>β 有用吗？</translation>
  </message>
  <message>
   <source>Say which classes are positive and which negative</source>
   <translation>指明哪些类别是正面，哪些是负面</translation>
  </message>
  <message>
   <source>Class polarities…</source>
   <translation>类别极性…</translation>
  </message>
  <message>
   <source>Suggest</source>
   <translation>生成建议</translation>
  </message>
  <message>
   <source>Find new entries and corrections</source>
   <translation>寻找新词条和需要更正的词条</translation>
  </message>
  <message>
   <source>The share of documents that the lexicon alone gets right, with positive, negative and any neutral ones counted equally.</source>
   <translation>仅用词典判对的文档比例；正面、负面及中性（如有）各占相同权重。</translation>
  </message>
  <message>
   <source>The counts and findings are out of date.</source>
   <translation>计数和问题列表已过期。</translation>
  </message>
  <message>
   <source>Update</source>
   <translation>更新</translation>
  </message>
  <message>
   <source>Checking the lexicon</source>
   <translation>正在检查词典</translation>
  </message>
  <message>
   <source>Say under Class polarities… which classes are positive and negative, or suggest without labels.</source>
   <translation>请在“类别极性…”中指明正面和负面类别，或者不用标注生成建议。</translation>
  </message>
  <message>
   <source>Suggest without labels</source>
   <translation>不用标注生成建议</translation>
  </message>
  <message>
   <source>Label some documents first</source>
   <translation>请先标注一些文档</translation>
  </message>
  <message>
   <source>There are too few labels yet, so suggestions come from the entries that words appear with.</source>
   <translation>目前标注太少，以下建议是根据各词与已有情感词的共现得出的。</translation>
  </message>
  <message>
   <source>The unlabelled documents may give more suggestions.</source>
   <translation>未标注的文档也许能给出更多建议。</translation>
  </message>
  <message>
   <source>No word leans one way by more than chance. Label or import more documents.</source>
   <translation>没有发现倾向显著的词。请再标注或导入一些文档。</translation>
  </message>
  <message>
   <source>Looking for suggestions</source>
   <translation>正在寻找建议</translation>
  </message>
  <message>
   <source>Scoring by the lexicon</source>
   <translation>正在用词典打分</translation>
  </message>
  <message>
   <source>Entries: {count:,}</source>
   <translation>{count:,} 个词条</translation>
  </message>
  <message>
   <source>Three-way accuracy</source>
   <translation>三分类平衡准确率</translation>
  </message>
  <message>
   <source>Balanced accuracy</source>
   <translation>平衡准确率</translation>
  </message>
  <message>
   <source>{name} on its own: {now:.1%}</source>
   <translation>仅用词典的{name}：{now:.1%}</translation>
  </message>
  <message>
   <source>{name} on its own: {now:.1%} (was {before:.1%})</source>
   <translation>仅用词典的{name}：{now:.1%}（此前 {before:.1%}）</translation>
  </message>
  <message>
   <source>Sources</source>
   <translation>来源</translation>
  </message>
  <message>
   <source>Bundled</source>
   <translation>内置</translation>
  </message>
  <message>
   <source>How many it has, the inactive among them.</source>
   <translation>词条总数，包括未启用的。</translation>
  </message>
  <message>
   <source>Function words and everyday words, which count only once you accept them.</source>
   <translation>虚词和常用词，采纳后才计分。</translation>
  </message>
  <message>
   <source>Delete an imported file's entries</source>
   <translation>删除某个导入文件的词条</translation>
  </message>
  <message>
   <source>Accept its inactive entries</source>
   <translation>采纳其未启用的词条</translation>
  </message>
  <message>
   <source>Let the list count as it was published</source>
   <translation>按词表发布时的原样计分</translation>
  </message>
  <message>
   <source>Untick a source, and its entries stop counting. Your own edits always count.</source>
   <translation>取消勾选某个来源，其词条就不再计分。你自己的编辑始终有效。</translation>
  </message>
  <message>
   <source>Remove {name} and its {count:,} entries from the lexicon? Your own edits stay, and you can undo it.</source>
   <translation>从词典中移除 {name} 及其 {count:,} 个词条？你自己的编辑会保留，此操作可以撤销。</translation>
  </message>
  <message>
   <source>Remove a source</source>
   <translation>移除来源</translation>
  </message>
  <message>
   <source>The most suggestions to make</source>
   <translation>最多生成多少条建议</translation>
  </message>
  <message>
   <source>A accepts, R rejects for good, P, N and 0 set the polarity.</source>
   <translation>A 采纳，R 永久拒绝，P、N 和 0 设定极性。</translation>
  </message>
  <message>
   <source>Accept all</source>
   <translation>全部采纳</translation>
  </message>
  <message>
   <source>Suggest up to</source>
   <translation>建议条数</translation>
  </message>
  <message>
   <source>Accepted suggestions: {count:,}</source>
   <translation>已采纳 {count:,} 条建议</translation>
  </message>
  <message>
   <source>Termsift finds the opinion words of your documents, and entries that are no opinion in them.</source>
   <translation>Termsift 会找出文档中的评价词，以及在这些文档中并不表达评价的词条。</translation>
  </message>
  <message>
   <source>No suggestions are waiting</source>
   <translation>没有待定的建议</translation>
  </message>
  <message>
   <source>The β to draw</source>
   <translation>要绘制的 β</translation>
  </message>
  <message>
   <source>β multiplies the score of every sentiment term. 1 means no boost.</source>
   <translation>每个情感词的得分都乘以 β。1 表示不增强。</translation>
  </message>
  <message>
   <source>Accuracy with and without the boost</source>
   <translation>增强与不增强时的准确率</translation>
  </message>
  <message>
   <source>Accuracy over size and β</source>
   <translation>不同特征数量和 β 下的准确率</translation>
  </message>
  <message>
   <source>Use this β</source>
   <translation>采用这个 β</translation>
  </message>
  <message>
   <source>Rank the terms with the β that is drawn</source>
   <translation>用图中的 β 对词语排序</translation>
  </message>
  <message>
   <source>β moves sentiment terms up the ranking. This compares it with no boost, and with a boost for random terms.</source>
   <translation>β 会让情感词的名次上升。这里把它与不增强、以及增强随机词的情况作比较。</translation>
  </message>
  <message>
   <source>Does the β boost help here?</source>
   <translation>β 增强在这里有用吗？</translation>
  </message>
  <message>
   <source>Find out</source>
   <translation>开始检验</translation>
  </message>
  <message>
   <source>Trying β</source>
   <translation>正在检验 β</translation>
  </message>
  <message>
   <source>{measure} with this many terms, and its 95% interval.</source>
   <translation>使用这么多特征词时的{measure}及其 95% 置信区间。</translation>
  </message>
  <message>
   <source>This answer is out of date.</source>
   <translation>此结论已过期。</translation>
  </message>
  <message>
   <source>Try β again</source>
   <translation>重新检验 β</translation>
  </message>
  <message>
   <source>Pages</source>
   <translation>目录</translation>
  </message>
  <message>
   <source>Find on this page</source>
   <translation>在本页查找</translation>
  </message>
  <message>
   <source>The column that was read. Choose another to predict again.</source>
   <translation>已读取的列。选择另一列即可重新预测。</translation>
  </message>
  <message>
   <source>Choose the encoding, sheet or header, and predict again.</source>
   <translation>选择编码、工作表或表头，然后重新预测。</translation>
  </message>
  <message>
   <source>Read it another way…</source>
   <translation>更改读取方式…</translation>
  </message>
  <message>
   <source>Class shares</source>
   <translation>类别占比</translation>
  </message>
  <message>
   <source>Predictions</source>
   <translation>预测结果</translation>
  </message>
  <message>
   <source>Choose or drop any file of texts. A copy is saved, with a label, a confidence and the reasons for each.</source>
   <translation>选择或拖入一个文本文件，将另存一份副本，并附上每篇的预测类别、置信度和依据。</translation>
  </message>
  <message>
   <source>The first {shown:,} of {count:,} documents</source>
   <translation>共 {count:,} 篇文档，显示前 {shown:,} 篇</translation>
  </message>
  <message>
   <source>Text: {column}</source>
   <translation>文本：{column}</translation>
  </message>
  <message>
   <source>Documents predicted to be in the class.</source>
   <translation>被预测为该类别的文档数。</translation>
  </message>
  <message>
   <source>An estimate of the true share. It allows for the model's errors, so it differs from the count.</source>
   <translation>真实占比的估计值。已按模型误差校正，因此与预测篇数的比例不同。</translation>
  </message>
  <message>
   <source>In training</source>
   <translation>训练集占比</translation>
  </message>
  <message>
   <source>The class's share of the training documents. A large gap means that this batch is of another kind.</source>
   <translation>该类别在训练文档中的占比。若相差很大，说明这批文档与训练数据差别较大。</translation>
  </message>
  <message>
   <source>Predicted</source>
   <translation>预测类别</translation>
  </message>
  <message>
   <source>Of the labels given this confidence, about this share is right.</source>
   <translation>在给出这一置信度的预测中，大约有这个比例是正确的。</translation>
  </message>
  <message>
   <source>Because</source>
   <translation>依据</translation>
  </message>
  <message>
   <source>Find the best settings</source>
   <translation>寻找最佳设置</translation>
  </message>
  <message>
   <source>Trying settings</source>
   <translation>正在尝试设置</translation>
  </message>
  <message>
   <source>One thing changes at a time, and stays if it clearly helps.</source>
   <translation>每次只改一项，明显有帮助才保留。</translation>
  </message>
  <message>
   <source>Use these settings</source>
   <translation>采用这些设置</translation>
  </message>
  <message>
   <source>The search has stopped</source>
   <translation>搜索已停止</translation>
  </message>
  <message>
   <source>{method} and {classifier}, {size:,} terms for each label</source>
   <translation>{method} + {classifier}，每个标签 {size:,} 个词</translation>
  </message>
  <message>
   <source>{method} and {classifier}, {size:,} terms</source>
   <translation>{method} + {classifier}，{size:,} 个词</translation>
  </message>
  <message>
   <source>This model</source>
   <translation>本模型</translation>
  </message>
  <message>
   <source>On the test set</source>
   <translation>测试集上</translation>
  </message>
  <message>
   <source>Training documents</source>
   <translation>训练文档</translation>
  </message>
  <message>
   <source>The words that most often explain each label.</source>
   <translation>最常成为各类别判断依据的词。</translation>
  </message>
  <message>
   <source>What it goes by</source>
   <translation>主要依据</translation>
  </message>
  <message>
   <source>Predict the unlabelled documents…</source>
   <translation>预测未标注的文档…</translation>
  </message>
  <message>
   <source>Save them to a file with their predictions. The project is not changed.</source>
   <translation>把它们连同预测结果保存到文件。项目不会改变。</translation>
  </message>
  <message>
   <source>Predict a file…</source>
   <translation>预测文件…</translation>
  </message>
  <message>
   <source>Use these settings in the project</source>
   <translation>在项目中采用这些设置</translation>
  </message>
  <message>
   <source>Many documents</source>
   <translation>批量预测</translation>
  </message>
  <message>
   <source>What was tried</source>
   <translation>尝试记录</translation>
  </message>
  <message>
   <source>Just enough terms</source>
   <translation>推荐词数</translation>
  </message>
  <message>
   <source>All terms</source>
   <translation>全部词语</translation>
  </message>
  <message>
   <source>All terms is a little more accurate, and larger.</source>
   <translation>使用全部词语，准确率略高，模型也更大。</translation>
  </message>
  <message>
   <source>Let Termsift choose the method, or train with your formula.</source>
   <translation>由 Termsift 选择方法，或用自定义公式训练。</translation>
  </message>
  <message>
   <source>Save as…</source>
   <translation>另存为…</translation>
  </message>
  <message>
   <source>Save a copy of the model. The last one trained is kept anyway.</source>
   <translation>保存模型的副本。最近训练的模型总会自动保留。</translation>
  </message>
  <message>
   <source>Open…</source>
   <translation>打开…</translation>
  </message>
  <message>
   <source>Use a model that was saved earlier</source>
   <translation>使用之前保存的模型</translation>
  </message>
  <message>
   <source>Find the best settings on folds, and train a model</source>
   <translation>用交叉验证寻找最佳设置，并训练模型</translation>
  </message>
  <message>
   <source>Best method</source>
   <translation>自动选择方法</translation>
  </message>
  <message>
   <source>Termsift learns from labelled documents of at least two classes, outside the test set.</source>
   <translation>Termsift 需要测试集之外至少两个类别的已标注文档才能学习。</translation>
  </message>
  <message>
   <source>Training</source>
   <translation>正在训练</translation>
  </message>
  <message>
   <source>Termsift models</source>
   <translation>Termsift 模型</translation>
  </message>
  <message>
   <source>Open a model</source>
   <translation>打开模型</translation>
  </message>
  <message>
   <source>classifier</source>
   <translation>模型</translation>
  </message>
  <message>
   <source>Choose the texts to predict</source>
   <translation>选择要预测的文本</translation>
  </message>
  <message>
   <source>predicted</source>
   <translation>预测结果</translation>
  </message>
  <message>
   <source>Predicting</source>
   <translation>正在预测</translation>
  </message>
  <message>
   <source>Opening the model</source>
   <translation>正在打开模型</translation>
  </message>
  <message>
   <source>Save the predictions</source>
   <translation>保存预测结果</translation>
  </message>
  <message>
   <source>How to read the file</source>
   <translation>文件读取方式</translation>
  </message>
  <message>
   <source>Rows that could not be read, and are left out: {count:,} ({rows}).</source>
   <translation>有 {count:,} 行无法读取，已略去（{rows}）。</translation>
  </message>
  <message>
   <source>Termsift tries methods, parameters and sizes, and trains the best. Or drop a saved model here.</source>
   <translation>Termsift 会尝试各种方法、参数和特征数量，并训练其中最好的。也可以把保存的模型拖到这里。</translation>
  </message>
  <message>
   <source>No model yet</source>
   <translation>还没有模型</translation>
  </message>
  <message>
   <source>Find the best settings and train</source>
   <translation>寻找最佳设置并训练</translation>
  </message>
  <message>
   <source>{model} (out of date)</source>
   <translation>{model}（已过期）</translation>
  </message>
  <message>
   <source>This model is out of date: the documents, labels or lexicon have changed.</source>
   <translation>此模型已过期：文档、标注或词典有变动。</translation>
  </message>
  <message>
   <source>Train again</source>
   <translation>重新训练</translation>
  </message>
  <message>
   <source>In the measure chosen on Evaluate, on the folds that the search tuned on, so it reads a little high.</source>
   <translation>采用“评估”中所选的指标，在调参所用的各折上测得，因此略偏高。</translation>
  </message>
  <message>
   <source>± is the 95% interval.</source>
   <translation>± 为 95% 置信区间。</translation>
  </message>
  <message>
   <source>Trials</source>
   <translation>各次尝试</translation>
  </message>
  <message>
   <source>Classifier</source>
   <translation>分类器</translation>
  </message>
  <message>
   <source>What was changed</source>
   <translation>改动</translation>
  </message>
  <message>
   <source>On folds</source>
   <translation>交叉验证</translation>
  </message>
  <message>
   <source>Outcome</source>
   <translation>结果</translation>
  </message>
  <message>
   <source>Sizes</source>
   <translation>特征数量</translation>
  </message>
  <message>
   <source>Terms kept</source>
   <translation>特征数量</translation>
  </message>
  <message>
   <source>chosen</source>
   <translation>选用</translation>
  </message>
  <message>
   <source>with unlabelled documents</source>
   <translation>结合未标注文档</translation>
  </message>
  <message>
   <source>The project now uses the best settings.</source>
   <translation>项目现在使用最佳设置。</translation>
  </message>
  <message>
   <source>Text to label</source>
   <translation>要预测的文本</translation>
  </message>
  <message>
   <source>Type or paste a text</source>
   <translation>输入或粘贴一段文本</translation>
  </message>
  <message>
   <source>Terms behind the label</source>
   <translation>预测依据</translation>
  </message>
  <message>
   <source>The label, the confidence and the terms behind it appear here.</source>
   <translation>这里会显示预测类别、置信度和依据。</translation>
  </message>
  <message>
   <source>The text has none of the model's terms, so this label is only a default.</source>
   <translation>文本中没有模型的任何词语，因此这只是默认类别。</translation>
  </message>
  <message>
   <source>Because of:</source>
   <translation>依据：</translation>
  </message>
  <message>
   <source>Rather than {rival}, because of:</source>
   <translation>而不是“{rival}”，依据是：</translation>
  </message>
  <message>
   <source>No label is likely enough.</source>
   <translation>没有哪个标签的可能性足够高。</translation>
  </message>
  <message>
   <source>No term points to this label, but too few point away from it.</source>
   <translation>没有词明确倾向于这个类别，但倾向其他类别的证据更弱。</translation>
  </message>
  <message>
   <source>Push</source>
   <translation>贡献度</translation>
  </message>
  <message>
   <source>How far the term pushed the text towards its label.</source>
   <translation>该词对这一预测结果的贡献。</translation>
  </message>
  <message>
   <source>Drop a file on this window: CSV, a spreadsheet, JSON, text, or a folder for each class.</source>
   <translation>把文件拖到此窗口：CSV、电子表格、JSON、文本，或每类一个的文件夹。</translation>
  </message>
  <message>
   <source>Add documents of another class</source>
   <translation>添加另一个类别的文档</translation>
  </message>
  <message>
   <source>Open</source>
   <translation>打开</translation>
  </message>
  <message>
   <source>Open the folder</source>
   <translation>打开文件夹</translation>
  </message>
  <message>
   <source>Undid: {step}</source>
   <translation>已撤销：{step}</translation>
  </message>
  <message>
   <source>Redid: {step}</source>
   <translation>已重做：{step}</translation>
  </message>
  <message>
   <source>Find the few terms that tell your texts apart.</source>
   <translation>从大量文本中，筛出真正关键的词。</translation>
  </message>
  <message>
   <source>Drop a file of texts here</source>
   <translation>把文本文件拖到这里</translation>
  </message>
  <message>
   <source>CSV, Excel, JSON or text, in Chinese or English, with or without labels.</source>
   <translation>支持 CSV、Excel、JSON 和纯文本；中英文均可，有没有标签都行。</translation>
  </message>
  <message>
   <source>Choose a file…</source>
   <translation>选择文件…</translation>
  </message>
  <message>
   <source>Open a project…</source>
   <translation>打开项目…</translation>
  </message>
  <message>
   <source>Chinese reviews</source>
   <translation>中文评论</translation>
  </message>
  <message>
   <source>English reviews</source>
   <translation>英文评论</translation>
  </message>
  <message>
   <source>Model-written, for a first look.</source>
   <translation>示例内容由模型编写，仅供体验。</translation>
  </message>
  <message>
   <source>Try a sample</source>
   <translation>试试示例</translation>
  </message>
  <message>
   <source>None yet.</source>
   <translation>暂无。</translation>
  </message>
  <message>
   <source>Recent projects</source>
   <translation>最近的项目</translation>
  </message>
  <message>
   <source>Progress</source>
   <translation>进度</translation>
  </message>
  <message>
   <source>Stop this job (Ctrl+.)</source>
   <translation>停止此任务（Ctrl+.）</translation>
  </message>
  <message>
   <source>Dismiss</source>
   <translation>关闭提示</translation>
  </message>
  <message>
   <source>Copy the log</source>
   <translation>复制日志</translation>
  </message>
  <message>
   <source>Close</source>
   <translation>关闭</translation>
  </message>
  <message>
   <source>imported</source>
   <translation>导入</translation>
  </message>
  <message>
   <source>mapped from a rating</source>
   <translation>由评分转换</translation>
  </message>
  <message>
   <source>labelled by hand</source>
   <translation>手动标注</translation>
  </message>
  <message>
   <source>accepted guess</source>
   <translation>采纳的预测</translation>
  </message>
  <message>
   <source>{label} (guessed)</source>
   <translation>{label}（预测）</translation>
  </message>
  <message>
   <source>The share of each class that is set aside as the test set. Nothing is learned from it.</source>
   <translation>每个类别中划入测试集的比例。测试集不参与训练。</translation>
  </message>
  <message>
   <source>Share to hold out</source>
   <translation>测试集比例</translation>
  </message>
  <message>
   <source>Saved {names} in {folder}</source>
   <translation>已将 {names} 保存到 {folder}</translation>
  </message>
  <message>
   <source>Unescaped CSV, for R and pandas</source>
   <translation>不转义的 CSV（供 R 和 pandas 读取）</translation>
  </message>
  <message>
   <source>All files</source>
   <translation>所有文件</translation>
  </message>
  <message>
   <source>What counts as a term.</source>
   <translation>以什么为单位提取特征。</translation>
  </message>
  <message>
   <source>Default</source>
   <translation>默认</translation>
  </message>
  <message>
   <source>The value that a selected term gets in each document.</source>
   <translation>选中的词语在每篇文档中的取值。</translation>
  </message>
  <message>
   <source>TF-IDF, but for CWSTF and NTF-IDF, whose papers include a weighting.</source>
   <translation>TF-IDF；CWSTF 和 NTF-IDF 使用各自论文中的加权方式。</translation>
  </message>
  <message>
   <source>Presets</source>
   <translation>预设</translation>
  </message>
  <message>
   <source>Use a paper's text settings, methods, sizes and classifiers</source>
   <translation>采用某篇论文的文本设置、方法、特征数量和分类器</translation>
  </message>
  <message>
   <source>No file</source>
   <translation>不使用文件</translation>
  </message>
  <message>
   <source>Up to {limit:,} rows can be copied. Use Export for more.</source>
   <translation>最多可复制 {limit:,} 行。更多内容请使用“导出”。</translation>
  </message>
  <message>
   <source>A model is used on the Predict screen. Open any project or a sample first.</source>
   <translation>模型要在“预测”页中使用。请先打开任意项目或示例。</translation>
  </message>
  <message>
   <source>Choose the texts for a new project</source>
   <translation>为新项目选择文本</translation>
  </message>
  <message>
   <source>Import a folder…</source>
   <translation>导入文件夹…</translation>
  </message>
  <message>
   <source>&amp;File</source>
   <translation>文件(&amp;F)</translation>
  </message>
  <message>
   <source>New project…</source>
   <translation>新建项目…</translation>
  </message>
  <message>
   <source>&amp;Edit</source>
   <translation>编辑(&amp;E)</translation>
  </message>
  <message>
   <source>Rename or delete the label set…</source>
   <translation>重命名或删除标签集…</translation>
  </message>
  <message>
   <source>&amp;View</source>
   <translation>视图(&amp;V)</translation>
  </message>
  <message>
   <source>As the system</source>
   <translation>跟随系统</translation>
  </message>
  <message>
   <source>Light</source>
   <translation>浅色</translation>
  </message>
  <message>
   <source>Dark</source>
   <translation>深色</translation>
  </message>
  <message>
   <source>Theme</source>
   <translation>主题</translation>
  </message>
  <message>
   <source>&amp;Help</source>
   <translation>帮助(&amp;H)</translation>
  </message>
  <message>
   <source>Undo: {step}</source>
   <translation>撤销：{step}</translation>
  </message>
  <message>
   <source>Redo: {step}</source>
   <translation>重做：{step}</translation>
  </message>
  <message>
   <source>Termsift is still writing a file or training a model. If you stop it, that work is lost.</source>
   <translation>Termsift 仍在写入文件或训练模型。如果停止，这项工作将会丢失。</translation>
  </message>
  <message>
   <source>Still working</source>
   <translation>仍在处理</translation>
  </message>
  <message>
   <source>Stop the work</source>
   <translation>停止</translation>
  </message>
  <message>
   <source>Documents deleted with an earlier Termsift are still in this file, for undo: {count:,}.</source>
   <translation>用旧版 Termsift 删除的 {count:,} 篇文档仍保留在项目文件中，以供撤销。</translation>
  </message>
  <message>
   <source>Purge…</source>
   <translation>彻底清除…</translation>
  </message>
  <message>
   <source>What do I have?</source>
   <translation>我有哪些文档？</translation>
  </message>
  <message>
   <source>What is this one?</source>
   <translation>这一篇属于哪类？</translation>
  </message>
  <message>
   <source>Which words carry feeling here?</source>
   <translation>这里哪些词带有情感？</translation>
  </message>
  <message>
   <source>Which terms matter?</source>
   <translation>哪些词语重要？</translation>
  </message>
  <message>
   <source>How few terms are enough?</source>
   <translation>用多少个词就够了？</translation>
  </message>
  <message>
   <source>What about new text?</source>
   <translation>新文本属于哪类？</translation>
  </message>
  <message>
   <source>What are people saying, who, and when?</source>
   <translation>大家在说什么？谁在说？何时说的？</translation>
  </message>
  <message>
   <source>Rank the terms</source>
   <translation>为词语排序</translation>
  </message>
  <message>
   <source>{name} is damaged, and cannot be used. Copy it afresh, or train the model again.</source>
   <translation>{name} 已损坏，无法使用。请重新复制，或重新训练模型。</translation>
  </message>
  <message>
   <source>{name} was saved by a newer version of Termsift. Update Termsift to use it.</source>
   <translation>{name} 是由更新版本的 Termsift 保存的。请升级 Termsift 后再使用。</translation>
  </message>
  <message>
   <source>{name} is not a Termsift model. Choose a file that training has saved.</source>
   <translation>{name} 不是 Termsift 模型。请选择训练后保存的文件。</translation>
  </message>
  <message>
   <source>{name} is damaged or has a password. Unpack it first.</source>
   <translation>{name} 已损坏或设有密码。请先解压。</translation>
  </message>
  <message>
   <source>{name} does not hold just one table. Unpack it, and choose from its files: {files}.</source>
   <translation>{name} 中没有表格，或有不止一个。请解压后从中选择：{files}。</translation>
  </message>
  <message>
   <source>It has text after a closing quote. Double each quote in a quoted text.</source>
   <translation>引号闭合后还有文字。引号内的引号须写两次。</translation>
  </message>
  <message>
   <source>Line {line} of {name} opens a quote that does not close within the limit of {limit} MB for one document. Close the quote, or shorten the text.</source>
   <translation>{name} 第 {line} 行的引号在单篇文档 {limit} MB 的上限内没有闭合。请补上引号，或缩短文本。</translation>
  </message>
  <message>
   <source>Line {line} of {name} opens a quote that never closes. Close the quote, or take it out.</source>
   <translation>{name} 第 {line} 行的引号没有闭合。请补上或删除它。</translation>
  </message>
  <message>
   <source>Tab</source>
   <translation>制表符</translation>
  </message>
  <message>
   <source>Comma</source>
   <translation>逗号</translation>
  </message>
  <message>
   <source>Semicolon</source>
   <translation>分号</translation>
  </message>
  <message>
   <source>Vertical bar</source>
   <translation>竖线</translation>
  </message>
  <message>
   <source>It has no text.</source>
   <translation>没有文本。</translation>
  </message>
  <message>
   <source>It has several labels, and a document can have only one.</source>
   <translation>有多个标签，而一篇文档只能有一个。</translation>
  </message>
  <message>
   <source>The mapping names none of the labels of {name}, which are: {values}.</source>
   <translation>对应规则与 {name} 中的标签都不匹配，其标签为：{values}。</translation>
  </message>
  <message>
   <source>“{label}” was taken as one class. If it is several, import the column as several labels.</source>
   <translation>“{label}”被视为一个类别。若它是多个标签，请将该列按多标签导入。</translation>
  </message>
  <message>
   <source>Left unlabelled, as these mean that the label is missing: {values}.</source>
   <translation>以下取值表示缺失，按未标注处理：{values}。</translation>
  </message>
  <message>
   <source>Left unlabelled, as the mapping has no class for them: {values}.</source>
   <translation>以下取值没有对应的类别，按未标注处理：{values}。</translation>
  </message>
  <message>
   <source>{name} has a label of over {limit:,} characters. Check that the right column is the label.</source>
   <translation>{name} 中有标签超过 {limit:,} 个字符。请检查标签列是否选对。</translation>
  </message>
  <message>
   <source>{value} ({rows:,})</source>
   <translation>“{value}”（{rows:,} 行）</translation>
  </message>
  <message>
   <source>The whole page is one document. For the rows of its table, choose the format web-table.</source>
   <translation>整个网页作为一篇文档。如需按行读取其中的表格，请将格式选为“网页中的表格”。</translation>
  </message>
  <message>
   <source>{name} is not a text or HTML file in the folder of a class.</source>
   <translation>{name} 不是类别文件夹中的文本或 HTML 文件。</translation>
  </message>
  <message>
   <source>{name} cannot be read as text. If it is text, choose its encoding.</source>
   <translation>{name} 无法按文本读取。如果它确是文本，请选择编码。</translation>
  </message>
  <message>
   <source>e-mail</source>
   <translation>电子邮件</translation>
  </message>
  <message>
   <source>picture</source>
   <translation>图片</translation>
  </message>
  <message>
   <source>{name} is an archive that Termsift does not open. Unpack it first.</source>
   <translation>Termsift 无法打开压缩包 {name}。请先解压。</translation>
  </message>
  <message>
   <source>{name} is in {format} format, which Termsift does not read. Save it as CSV, xlsx or JSON.</source>
   <translation>{name} 是 {format} 格式，Termsift 无法读取。请另存为 CSV、xlsx 或 JSON。</translation>
  </message>
  <message>
   <source>{name} has no column that looks like a label. Choose one of: {columns}.</source>
   <translation>{name} 中没有找到标签列。请从中选择：{columns}。</translation>
  </message>
  <message>
   <source>{name} has no labels to merge. Check that it is the right file.</source>
   <translation>{name} 中没有可合并的标注。请检查文件是否选对。</translation>
  </message>
  <message>
   <source>Rows left out as titles or further headers: {rows}.</source>
   <translation>第 {rows} 行是标题或多余的表头，未读取。</translation>
  </message>
  <message>
   <source>Row {row} of {name} is blank, so it cannot be the header. Choose another row.</source>
   <translation>{name} 第 {row} 行是空行，不能作为表头。请选择另一行。</translation>
  </message>
  <message>
   <source>It repeats the header.</source>
   <translation>与表头重复。</translation>
  </message>
  <message>
   <source>It is not valid JSON.</source>
   <translation>不是有效的 JSON。</translation>
  </message>
  <message>
   <source>Line {line} of {name} is not valid JSON. Look there for a stray or missing quote, comma or bracket.</source>
   <translation>{name} 第 {line} 行不是有效的 JSON。请检查那里是否多了或少了引号、逗号或括号。</translation>
  </message>
  <message>
   <source>The record at line {line} of {name} is over the limit of {limit} MB for one document. If it holds many documents, save them as an array or as JSON Lines.</source>
   <translation>{name} 第 {line} 行的记录超过单篇文档 {limit} MB 的上限。如果其中有多篇文档，请另存为数组或 JSON Lines。</translation>
  </message>
  <message>
   <source>{name} is empty: it has no rows of documents.</source>
   <translation>{name} 是空的：其中没有任何文档。</translation>
  </message>
  <message>
   <source>One column cannot be both the text and the label. Choose another.</source>
   <translation>同一列不能既是文本又是标签。请选择另一列。</translation>
  </message>
  <message>
   <source>{name} has no column that looks like a label. Choose the one whose values are to be mapped.</source>
   <translation>{name} 中没有找到标签列。请选择要转换的那一列。</translation>
  </message>
  <message>
   <source>No column is named as the label, so none was taken. If one of these is, choose it: {columns}.</source>
   <translation>没有哪一列的列名表明它是标签，因此未导入标签。如果标签在以下某列中，请选择该列：{columns}。</translation>
  </message>
  <message>
   <source>There is no role called {role}. Choose one of: {roles}.</source>
   <translation>没有名为 {role} 的字段角色。请从中选择：{roles}。</translation>
  </message>
  <message>
   <source>{name} has no column that looks like text. Choose one of: {columns}.</source>
   <translation>{name} 中没有找到文本列。请从中选择：{columns}。</translation>
  </message>
  <message>
   <source>It is not clear which column of {name} holds the terms. Choose from: {columns}.</source>
   <translation>无法确定 {name} 的哪一列是词语。请从中选择：{columns}。</translation>
  </message>
  <message>
   <source>It is not clear which column of {name} holds the scores. Choose from: {columns}.</source>
   <translation>无法确定 {name} 的哪一列是分值。请从中选择：{columns}。</translation>
  </message>
  <message>
   <source>It is a row of totals.</source>
   <translation>这是合计行。</translation>
  </message>
  <message>
   <source>Only column {number} was read.</source>
   <translation>只读取了第 {number} 列。</translation>
  </message>
  <message>
   <source>A table of words</source>
   <translation>词语表格</translation>
  </message>
  <message>
   <source>Its multiplier is not a number above 0 and up to 10.</source>
   <translation>倍数不是大于 0 且不超过 10 的数字。</translation>
  </message>
  <message>
   <source>Termsift's own table</source>
   <translation>Termsift 导出的表格</translation>
  </message>
  <message>
   <source>Its strength is not a number from -10 to 10.</source>
   <translation>强度不是 -10 到 10 之间的数字。</translation>
  </message>
  <message>
   <source>The numbers in {name} run from {low:g} to {high:g}, and none is below zero to show which words are negative. Give the number that is neutral, or the polarity of the whole list.</source>
   <translation>{name} 中的数值在 {low:g} 到 {high:g} 之间，没有负数，看不出哪些是负面词。请给出中性分值，或整个词表的极性。</translation>
  </message>
  <message>
   <source>All the scores are on one side of the neutral point.</source>
   <translation>所有分值都在中性分值的同一侧。</translation>
  </message>
  <message>
   <source>It has no term.</source>
   <translation>没有词。</translation>
  </message>
  <message>
   <source>Its strength is not a number.</source>
   <translation>强度不是数字。</translation>
  </message>
  <message>
   <source>It has no category.</source>
   <translation>没有类目。</translation>
  </message>
  <message>
   <source>Strengths were multiplied by {factor:.3g}, as Termsift's run from -4 to 4.</source>
   <translation>Termsift 的强度范围是 -4 到 4，因此强度已乘以 {factor:.3g}。</translation>
  </message>
  <message>
   <source>{name} is not a list or a table of words. Save it as CSV or text.</source>
   <translation>{name} 不是词表或词语表格。请另存为 CSV 或纯文本。</translation>
  </message>
  <message>
   <source>Hidden sheets, which were not read: {names}.</source>
   <translation>以下隐藏的工作表未读取：{names}。</translation>
  </message>
  <message>
   <source>{name} has more than {limit:,} rows, which is the limit for a lexicon. Split the file.</source>
   <translation>{name} 超过词典 {limit:,} 行的上限。请拆分文件。</translation>
  </message>
  <message>
   <source>A list of words</source>
   <translation>词语列表</translation>
  </message>
  <message>
   <source>The name of {name} says one polarity, and its title the other. Say which is right.</source>
   <translation>{name} 的文件名与其中的标题极性相反。请指明哪个正确。</translation>
  </message>
  <message>
   <source>It starts with #, so it was taken for a comment.</source>
   <translation>以 # 开头，已视为注释。</translation>
  </message>
  <message>
   <source>A column of marks for each polarity</source>
   <translation>每种极性一列标记</translation>
  </message>
  <message>
   <source>Its emotion is missing, or its cells have slipped.</source>
   <translation>缺少情感分类，或单元格错位。</translation>
  </message>
  <message>
   <source>A column of words for each polarity</source>
   <translation>每种极性一列词语</translation>
  </message>
  <message>
   <source>Columns that were not read: {names}.</source>
   <translation>未读取的列：{names}。</translation>
  </message>
  <message>
   <source>It holds only on a condition, which Termsift does not read.</source>
   <translation>该词条带有条件，Termsift 不读取条件。</translation>
  </message>
  <message>
   <source>Its categories are not all listed at the top of the file.</source>
   <translation>其类目未全部列在文件开头。</translation>
  </message>
  <message>
   <source>A word's strength is the mean over its senses, in which the commoner count for more.</source>
   <translation>词的强度是各义项的加权平均，越常用的义项权重越大。</translation>
  </message>
  <message>
   <source>{name} holds no words. Choose a lexicon file.</source>
   <translation>{name} 中没有任何词。请选择词典文件。</translation>
  </message>
  <message>
   <source>Sheets that were not read: {names}. Choose a sheet to import it alone.</source>
   <translation>未读取的工作表：{names}。选择某个工作表可单独导入。</translation>
  </message>
  <message>
   <source>Nothing in {name} or its name tells whether its words are positive or negative. Say which.</source>
   <translation>从 {name} 的内容和名称都看不出其中的词是正面还是负面。请指明。</translation>
  </message>
  <message>
   <source>It is neither positive nor negative.</source>
   <translation>既非正面也非负面。</translation>
  </message>
  <message>
   <source>Sheets that were not read, as their columns differ: {names}.</source>
   <translation>以下工作表的列不同，未读取：{names}。</translation>
  </message>
  <message>
   <source>A spreadsheet keeps 15 digits of a number, so ids may have lost their ends in: {names}.</source>
   <translation>电子表格的数字只保留 15 位，以下各列中的编号末尾可能已丢失：{names}。</translation>
  </message>
  <message>
   <source>Sheets that were read together, as they have the same columns: {names}.</source>
   <translation>以下工作表的列相同，已合并读取：{names}。</translation>
  </message>
  <message>
   <source>A quote was taken as text, since it would have joined several rows, on these lines: {rows}.</source>
   <translation>以下各行的引号会把多行连成一行，已按普通文字读取：{rows}。</translation>
  </message>
  <message>
   <source>Check that a stray quote has not joined several rows into one, from these lines: {rows}.</source>
   <translation>请检查从以下各行起，是否有多余的引号把多行连成了一行：{rows}。</translation>
  </message>
  <message>
   <source>CSV or other delimited text</source>
   <translation>CSV 或其他带分隔符的文本</translation>
  </message>
  <message>
   <source>Tab-separated text</source>
   <translation>制表符分隔的文本</translation>
  </message>
  <message>
   <source>Spreadsheet</source>
   <translation>电子表格</translation>
  </message>
  <message>
   <source>JSON, doccano or Label Studio</source>
   <translation>JSON、doccano 或 Label Studio</translation>
  </message>
  <message>
   <source>One text per line</source>
   <translation>每行一篇文本</translation>
  </message>
  <message>
   <source>fastText</source>
   <translation>fastText</translation>
  </message>
  <message>
   <source>A table in a web page</source>
   <translation>网页中的表格</translation>
  </message>
  <message>
   <source>One document</source>
   <translation>单篇文档</translation>
  </message>
  <message>
   <source>A folder per class</source>
   <translation>每类一个文件夹</translation>
  </message>
  <message>
   <source>{name} has no column called {column}. Choose one of: {columns}.</source>
   <translation>{name} 中没有名为“{column}”的列。请从中选择：{columns}。</translation>
  </message>
  <message>
   <source>It holds half of a character, or bytes of another encoding.</source>
   <translation>含有残缺的字符或其他编码的字节。</translation>
  </message>
  <message>
   <source>It has more cells than there are columns. Put quotes around a text that holds the separator.</source>
   <translation>单元格比列多。含有分隔符的文本请加上引号。</translation>
  </message>
  <message>
   <source>Rows with fewer cells than there are columns ({count:,}): {rows}. If a line break has cut a text in two, put quotes around that text.</source>
   <translation>有 {count:,} 行的单元格少于列数：{rows}。如果是换行把一篇文本断成了两行，请给该文本加上引号。</translation>
  </message>
  <message>
   <source>There is no format called {format}. Choose one of: {formats}.</source>
   <translation>没有名为 {format} 的格式。请从中选择：{formats}。</translation>
  </message>
  <message>
   <source>The separator must be a comma, a semicolon, a tab or a vertical bar.</source>
   <translation>分隔符必须是逗号、分号、制表符或竖线。</translation>
  </message>
  <message>
   <source>{name} is not in a format that holds a corpus. Unpack it, or save it as CSV, xlsx, JSON or text.</source>
   <translation>{name} 不是可存放语料的格式。请先解压，或另存为 CSV、xlsx、JSON 或文本。</translation>
  </message>
  <message>
   <source>The encoding of {name} cannot be told for sure. Choose the one that it was saved in, such as gb18030 for Simplified Chinese or cp1252 for English.</source>
   <translation>无法确定 {name} 的编码。请选择保存时所用的编码，如简体中文用 GB18030，英文用 Windows-1252。</translation>
  </message>
  <message>
   <source>There is no encoding called {encoding}. Try utf-8, gb18030, big5, utf-16 or cp1252.</source>
   <translation>没有名为 {encoding} 的编码。可以试试 utf-8、gb18030、big5、utf-16 或 cp1252。</translation>
  </message>
  <message>
   <source>Line {line} of {name} is not {encoding} text. Choose the encoding that the file was saved in.</source>
   <translation>{name} 第 {line} 行不是 {encoding} 文本。请选择保存该文件时所用的编码。</translation>
  </message>
  <message>
   <source>{name} is not a file. Choose a file that is saved on disk.</source>
   <translation>{name} 不是文件。请选择保存在磁盘上的文件。</translation>
  </message>
  <message>
   <source>There is no file {name}. Check its name and folder.</source>
   <translation>找不到文件 {name}。请检查其名称和所在文件夹。</translation>
  </message>
  <message>
   <source>{name} is damaged or cut short. Copy or download it again.</source>
   <translation>{name} 已损坏或不完整。请重新复制或下载。</translation>
  </message>
  <message>
   <source>{name} cannot be read ({cause}). Check that you may read it, and that no program has locked it.</source>
   <translation>无法读取 {name}（{cause}）。请确认你有读取权限，且它未被其他程序锁定。</translation>
  </message>
  <message>
   <source>{name} is not plain text throughout. Save the vectors in the text format, as UTF-8.</source>
   <translation>{name} 不全是纯文本。请以 UTF-8 文本格式保存词向量。</translation>
  </message>
  <message>
   <source>{name} is empty. Choose a GloVe or word2vec text file.</source>
   <translation>{name} 是空的。请选择 GloVe 或 word2vec 文本文件。</translation>
  </message>
  <message>
   <source>Line {line} of {name} is not a word and a full row of numbers. Use a GloVe or word2vec text file.</source>
   <translation>{name} 第 {line} 行不是一个词加一整行数字。请使用 GloVe 或 word2vec 文本文件。</translation>
  </message>
  <message>
   <source>{name} is too large for a web page. Save it as CSV.</source>
   <translation>网页 {name} 过大。请另存为 CSV。</translation>
  </message>
  <message>
   <source>{name} is a web page without a table. Save it as CSV or xlsx.</source>
   <translation>{name} 是不含表格的网页。请另存为 CSV 或 xlsx。</translation>
  </message>
  <message>
   <source>Only the longest of its {count:,} tables was read.</source>
   <translation>共有 {count:,} 个表格，只读取了最长的一个。</translation>
  </message>
  <message>
   <source>{name} has no sheet called {sheet}. Choose one of: {sheets}.</source>
   <translation>{name} 中没有名为“{sheet}”的工作表。请从中选择：{sheets}。</translation>
  </message>
  <message>
   <source>{name} has a password. Save a copy without one.</source>
   <translation>{name} 设有密码。请另存一份不带密码的副本。</translation>
  </message>
  <message>
   <source>{name} is damaged, is not a spreadsheet, or has a sheet too large for memory. Save it as CSV.</source>
   <translation>{name} 已损坏、不是电子表格，或其工作表大到内存无法容纳。请另存为 CSV。</translation>
  </message>
  <message>
   <source>Codebook</source>
   <translation>编码手册</translation>
  </message>
  <message>
   <source>Two classes would have the same name in fastText, which allows no spaces. Rename one.</source>
   <translation>fastText 不允许空格，因此有两个类别会同名。请重命名其中一个。</translation>
  </message>
  <message>
   <source>{name} was not written: a text holds half of a character, which no file can hold.</source>
   <translation>未能写入 {name}：有文本含有残缺的字符，无法保存。</translation>
  </message>
  <message>
   <source>The format of {name} is not one that this can be written in. Choose one of: {formats}.</source>
   <translation>无法按 {name} 的格式导出。可用的格式：{formats}。</translation>
  </message>
  <message>
   <source>{name} was not written: the folder {folder} does not exist. Create it, or choose another.</source>
   <translation>未能写入 {name}：文件夹 {folder} 不存在。请创建它，或另选一个。</translation>
  </message>
  <message>
   <source>{name} was not written: the disk is full. Free some space, or choose another disk.</source>
   <translation>未能写入 {name}：磁盘已满。请释放一些空间，或另选一个磁盘。</translation>
  </message>
  <message>
   <source>{name} was not written: its folder is read-only or another program has it open. Choose another.</source>
   <translation>未能写入 {name}：其文件夹是只读的，或它正被其他程序打开。请另选一个。</translation>
  </message>
  <message>
   <source>{name} was not written ({cause}). Choose another name or folder.</source>
   <translation>未能写入 {name}（{cause}）。请换一个名称或文件夹。</translation>
  </message>
  <message>
   <source>{name} is a folder or a device. Give the name of a file.</source>
   <translation>{name} 是文件夹或设备。请给出文件名。</translation>
  </message>
  <message>
   <source>{name} is a project or another database, and would be lost. Choose another name.</source>
   <translation>{name} 是项目或其他数据库，覆盖后会丢失。请换一个名称。</translation>
  </message>
  <message>
   <source>{name} was imported into {project}, and would be lost. Choose another name.</source>
   <translation>{name} 是 {project} 导入过的文件，不能覆盖。请换一个文件名。</translation>
  </message>
  <message>
   <source>{name} is a file of another kind, and would be lost. Choose another name.</source>
   <translation>{name} 是另一种类型的文件，不能覆盖。请换一个文件名。</translation>
  </message>
  <message>
   <source>An xlsx file cannot hold more than {limit:,} columns. Write csv or jsonl instead.</source>
   <translation>xlsx 文件最多容纳 {limit:,} 列。请改用 csv 或 jsonl。</translation>
  </message>
  <message>
   <source>An xlsx file cannot hold more than {limit:,} rows. Write csv or jsonl instead.</source>
   <translation>xlsx 文件最多容纳 {limit:,} 行。请改用 csv 或 jsonl。</translation>
  </message>
  <message>
   <source>Row {row} has a cell over the {limit:,} characters that xlsx can hold. Write csv or jsonl instead.</source>
   <translation>第 {row} 行有单元格超过 xlsx 能容纳的 {limit:,} 个字符。请改用 csv 或 jsonl。</translation>
  </message>
  <message>
   <source>Row {row} has a cell with control codes that xlsx cannot hold. Write csv or jsonl instead.</source>
   <translation>第 {row} 行有单元格含有 xlsx 无法保存的控制字符。请改用 csv 或 jsonl。</translation>
  </message>
  <message>
   <source>{name} unpacks to more than the limit of {limit} GB. Split it into smaller files.</source>
   <translation>{name} 解压后超过 {limit} GB 的上限。请拆分为较小的文件。</translation>
  </message>
  <message>
   <source>{name} has more than the limit of {limit:,} columns. Keep only those that you need.</source>
   <translation>{name} 超过 {limit:,} 列的上限。请只保留需要的列。</translation>
  </message>
  <message>
   <source>Row {row} of {name} is over the limit of {limit} MB for one document. Shorten it or take it out.</source>
   <translation>{name} 第 {row} 行超过单篇文档 {limit} MB 的上限。请缩短或删除它。</translation>
  </message>
  <message>
   <source>Row {row} of {name} is nested deeper than the limit of {limit} levels. Save it as flat records.</source>
   <translation>{name} 第 {row} 行的嵌套超过 {limit} 层的上限。请另存为扁平的记录。</translation>
  </message>
  <message>
   <source>A project holds at most {limit:,} documents. Split the corpus between projects.</source>
   <translation>一个项目最多有 {limit:,} 篇文档。请把语料分到多个项目中。</translation>
  </message>
  <message>
   <source>There is no class called {name}. The classes are: {names}.</source>
   <translation>没有名为“{name}”的类别。现有类别：{names}。</translation>
  </message>
  <message>
   <source>A label set holds at most {limit:,} classes. Check that the right column is the label.</source>
   <translation>一个标签集最多 {limit:,} 个类别。请检查标签列是否选对。</translation>
  </message>
  <message>
   <source>{name} is not a Termsift project. Choose a .termsift file, or import this one.</source>
   <translation>{name} 不是 Termsift 项目。请选择 .termsift 文件，或导入此文件。</translation>
  </message>
  <message>
   <source>{name} is damaged, and was left as it is. Restore it from a copy.</source>
   <translation>{name} 已损坏，未作任何改动。请从副本恢复。</translation>
  </message>
  <message>
   <source>{name} is busy in another window or command. Try again when that has finished.</source>
   <translation>{name} 正被另一个窗口或命令占用。请等它结束后再试。</translation>
  </message>
  <message>
   <source>{name} cannot be opened. Check that its folder exists and can be written to.</source>
   <translation>无法打开 {name}。请检查其文件夹是否存在且可写入。</translation>
  </message>
  <message>
   <source>The disk is full, so {name} was left as it was. Free some space and try again.</source>
   <translation>磁盘已满，{name} 保持原样。请释放一些空间后重试。</translation>
  </message>
  <message>
   <source>The disk failed or is full, so {name} was left as it was. Check the disk.</source>
   <translation>磁盘出错或已满，{name} 保持原样。请检查磁盘。</translation>
  </message>
  <message>
   <source>{name} or its folder is read-only. Copy it to a folder that you can write to.</source>
   <translation>{name} 或其文件夹是只读的。请把它复制到可写入的文件夹。</translation>
  </message>
  <message>
   <source>Termsift needs SQLite 3.35 or later, and this Python has {version}. Install a newer Python.</source>
   <translation>Termsift 需要 SQLite 3.35 或更高版本，而当前 Python 自带的是 {version}。请安装较新的 Python。</translation>
  </message>
  <message>
   <source>There is no project at {path}. Import a file to make one.</source>
   <translation>找不到项目 {path}。导入一个文件即可新建项目。</translation>
  </message>
  <message>
   <source>{name} was saved by a newer Termsift (format {version}). Update Termsift to open it.</source>
   <translation>{name} 是由更新版本的 Termsift 保存的（格式 {version}）。请升级 Termsift 后再打开。</translation>
  </message>
  <message>
   <source>There is no label set called {name}. The label sets are: {names}.</source>
   <translation>没有名为“{name}”的标签集。现有标签集：{names}。</translation>
  </message>
  <message>
   <source>This label set has been deleted. Choose another.</source>
   <translation>该标签集已被删除，请选择其他标签集。</translation>
  </message>
  <message>
   <source>No document outside the test set has a label. Label some, or import labelled ones.</source>
   <translation>测试集之外没有已标注的文档。请标注一些，或导入已标注的文档。</translation>
  </message>
  <message>
   <source>Every training document is labelled {name}. Label or import documents of a second class.</source>
   <translation>所有训练文档都标注为“{name}”。请标注或导入第二个类别的文档。</translation>
  </message>
  <message>
   <source>There is no column called {name} to group by. The columns are: {names}.</source>
   <translation>没有名为“{name}”的列可供分组。现有的列：{names}。</translation>
  </message>
  <message>
   <source>Read like {file}, which was imported earlier.</source>
   <translation>已沿用先前导入的 {file} 的设置。</translation>
  </message>
  <message>
   <source>Read like {file}, which was imported earlier, with its mapping: {mapping}.</source>
   <translation>已沿用先前导入的 {file} 的设置和对应规则：{mapping}。</translation>
  </message>
  <message>
   <source>Category, such as a shop</source>
   <translation>分类（如门店）</translation>
  </message>
  <message>
   <source>Number</source>
   <translation>数值</translation>
  </message>
  <message>
   <source>Number, decimal comma (1.234,5)</source>
   <translation>数值，逗号作小数点（1.234,5）</translation>
  </message>
  <message>
   <source>Date</source>
   <translation>日期</translation>
  </message>
  <message>
   <source>Free text</source>
   <translation>自由文本</translation>
  </message>
  <message>
   <source>Date, day first (31/12/26)</source>
   <translation>日期：日/月/年（31/12/26）</translation>
  </message>
  <message>
   <source>Date, month first (12/31/26)</source>
   <translation>日期：月/日/年（12/31/26）</translation>
  </message>
  <message>
   <source>Date, year first (26/12/31)</source>
   <translation>日期：年/月/日（26/12/31）</translation>
  </message>
  <message>
   <source>In the column {name}, “{cell}” can be read as more than one date. Choose which part comes first.</source>
   <translation>“{name}”列中的“{cell}”有不止一种读法。请选择年、月、日的顺序。</translation>
  </message>
  <message>
   <source>Cells of {name} that cannot be read, such as “{cell}”, count as empty: {count:,}.</source>
   <translation>“{name}”列有 {count:,} 个无法识别的单元格（如“{cell}”），已按空值处理。</translation>
  </message>
  <message>
   <source>{name} is not a type of column. The types are: {names}.</source>
   <translation>没有名为 {name} 的列类型。可用的类型：{names}。</translation>
  </message>
  <message>
   <source>Change the columns</source>
   <translation>更改列设置</translation>
  </message>
  <message>
   <source>There is no column called {name}. The columns are: {names}.</source>
   <translation>没有名为“{name}”的列。现有的列：{names}。</translation>
  </message>
  <message>
   <source>{text} is not a condition. Write one like shop=A,B or shop!=A or stars&gt;=4.</source>
   <translation>{text} 不是有效的条件。请写成 shop=A,B、shop!=A 或 stars&gt;=4 的形式。</translation>
  </message>
  <message>
   <source>“{value}” is not a date. Write one like 2026-09-30, 2026-09, 2026-Q3 or 2026.</source>
   <translation>“{value}”不是日期。请写成 2026-09-30、2026-09、2026-Q3 或 2026。</translation>
  </message>
  <message>
   <source>{sign} compares numbers, and “{value}” is not one.</source>
   <translation>{sign} 用于比较数字，而“{value}”不是数字。</translation>
  </message>
  <message>
   <source>The column {name} holds “{value}”, which is not a number. List the values with = instead.</source>
   <translation>“{name}”列中的“{value}”不是数字。请改用 = 列出取值。</translation>
  </message>
  <message>
   <source>The column {name} holds no numbers. List the values with = instead.</source>
   <translation>“{name}”列不含数字。请改用 = 列出取值。</translation>
  </message>
  <message>
   <source>{name} is being read, and would be lost. Choose another name for the output.</source>
   <translation>{name} 正在被读取，覆盖后会丢失。请为输出换一个名称。</translation>
  </message>
  <message>
   <source>Cutting text</source>
   <translation>正在分词</translation>
  </message>
  <message>
   <source>Counting terms</source>
   <translation>正在统计词语</translation>
  </message>
  <message>
   <source>No document has any of these patterns.</source>
   <translation>没有文档符合这些规则。</translation>
  </message>
  <message>
   <source>Text is cut from {changed:,} of {documents:,} documents.</source>
   <translation>{documents:,} 篇文档中有 {changed:,} 篇被剔除了文字。</translation>
  </message>
  <message>
   <source>Text is cut from {changed:,} of {documents:,} documents. Left empty: {emptied:,}.</source>
   <translation>{documents:,} 篇文档中有 {changed:,} 篇被剔除了文字，其中 {emptied:,} 篇剔除后为空。</translation>
  </message>
  <message>
   <source>Delete documents ({count:,})</source>
   <translation>删除 {count:,} 篇文档</translation>
  </message>
  <message>
   <source>The project has changed meanwhile, so nothing was deleted. Look at the list again.</source>
   <translation>项目刚刚发生了变化，因此没有删除任何文档。请重新查看列表。</translation>
  </message>
  <message>
   <source>If the model on Predict learned from them, it goes too, and must be trained again.</source>
   <translation>如果“预测”页的模型用这些文档训练过，该模型也会被清除，需要重新训练。</translation>
  </message>
  <message>
   <source>The text is also in the backup {names}. Delete that file yourself if it must not be kept.</source>
   <translation>备份文件 {names} 中也有这些文本。如不应保留，请自行删除该文件。</translation>
  </message>
  <message>
   <source>A document needs some text. To remove it, delete it.</source>
   <translation>文档不能没有文本。如果不需要它，请删除。</translation>
  </message>
  <message>
   <source>A document holds at most 10 MB of text. Shorten it.</source>
   <translation>一篇文档最多有 10 MB 文本。请缩短它。</translation>
  </message>
  <message>
   <source>Texts changed, because fastText cannot hold a line break or a word that starts with __label__: {count:,}.</source>
   <translation>fastText 无法保存换行或以 __label__ 开头的词，因此改动了 {count:,} 篇文本。</translation>
  </message>
  <message>
   <source>The class {name} was written as {written}: fastText allows no spaces.</source>
   <translation>类别“{name}”写成了 {written}：fastText 不允许空格。</translation>
  </message>
  <message>
   <source>Accepted predictions, which fastText cannot tell from other labels: {count:,}.</source>
   <translation>有 {count:,} 个采纳的预测，fastText 无法把它们与其他标注区分开。</translation>
  </message>
  <message>
   <source>Test documents, which fastText cannot tell from training documents: {count:,}.</source>
   <translation>有 {count:,} 篇测试文档，fastText 无法把它们与训练文档区分开。</translation>
  </message>
  <message>
   <source>All documents</source>
   <translation>全部文档</translation>
  </message>
  <message>
   <source>Training set</source>
   <translation>训练集</translation>
  </message>
  <message>
   <source>Flagged</source>
   <translation>已加标记</translation>
  </message>
  <message>
   <source>Duplicates</source>
   <translation>重复文档</translation>
  </message>
  <message>
   <source>Accepted guesses</source>
   <translation>采纳的预测</translation>
  </message>
  <message>
   <source>Label: {name}</source>
   <translation>标签：{name}</translation>
  </message>
  <message>
   <source>search: {words}</source>
   <translation>搜索：{words}</translation>
  </message>
  <message>
   <source>a deleted class</source>
   <translation>已删除的类别</translation>
  </message>
  <message>
   <source>; </source>
   <translation>；</translation>
  </message>
  <message>
   <source>{low} to {high}</source>
   <translation>{low} 至 {high}</translation>
  </message>
  <message>
   <source>The project has no documents outside the test set. Import some first.</source>
   <translation>项目在测试集之外没有文档。请先导入一些。</translation>
  </message>
  <message>
   <source>Choose the test set</source>
   <translation>划分测试集</translation>
  </message>
  <message>
   <source>The test set must be a share from 0 to below 1, such as 0.25, not {fraction}.</source>
   <translation>测试集的比例须不小于 0 且小于 1，例如 0.25，不能是 {fraction}。</translation>
  </message>
  <message>
   <source>Choose either a test file or a share to hold out, not both.</source>
   <translation>指定测试文件和按比例划分，只能二选一。</translation>
  </message>
  <message>
   <source>Importing {name}</source>
   <translation>正在导入 {name}</translation>
  </message>
  <message>
   <source>These columns go to the label sets of their names: {names}.</source>
   <translation>以下各列将加入同名的标签集：{names}。</translation>
  </message>
  <message>
   <source>No row of {name} makes a document. Row {row}: {reason}</source>
   <translation>{name} 中没有可导入的行。第 {row} 行：{reason}</translation>
  </message>
  <message>
   <source>Import {name}</source>
   <translation>导入 {name}</translation>
  </message>
  <message>
   <source>Import {count} files</source>
   <translation>导入 {count} 个文件</translation>
  </message>
  <message>
   <source>Two columns would go to the same label set. Leave one out.</source>
   <translation>有两列对应同一个标签集，请去掉其中一列。</translation>
  </message>
  <message>
   <source>A label set needs a name. Type one.</source>
   <translation>请输入标签集的名称。</translation>
  </message>
  <message>
   <source>The label set {name} has one label a document. Name another set for these labels.</source>
   <translation>标签集“{name}”是单标签的，请为这些标签另选一个标签集。</translation>
  </message>
  <message>
   <source>Add the label set {name}</source>
   <translation>新建标签集“{name}”</translation>
  </message>
  <message>
   <source>Rename the label set to {name}</source>
   <translation>将标签集重命名为“{name}”</translation>
  </message>
  <message>
   <source>Delete a label set</source>
   <translation>删除标签集</translation>
  </message>
  <message>
   <source>A project keeps at least one label set. Add another first, or delete this one's classes.</source>
   <translation>项目至少要保留一个标签集。请先新建一个，或只删除其中的类别。</translation>
  </message>
  <message>
   <source>The column {name} holds no labels. Choose another.</source>
   <translation>“{name}”列中没有标签，请选择其他列。</translation>
  </message>
  <message>
   <source>There is already a label set called {name}. Choose another name.</source>
   <translation>已有名为“{name}”的标签集，请换一个名称。</translation>
  </message>
  <message>
   <source>A search has at most {most} characters. Shorten it.</source>
   <translation>搜索内容最多 {most} 个字符，请缩短。</translation>
  </message>
  <message>
   <source>Whole words were matched. To match inside other words too, search for {search}. It finds {more:,} more.</source>
   <translation>已按整词匹配。若要同时匹配词的一部分，请搜索 {search}，可多找到 {more:,} 篇。</translation>
  </message>
  <message>
   <source>Reading word vectors</source>
   <translation>正在读取词向量</translation>
  </message>
  <message>
   <source>{name} has a vector for none of the terms. Use vectors of the documents' language.</source>
   <translation>{name} 中没有任何词语的向量。请使用与文档语言相同的词向量。</translation>
  </message>
  <message>
   <source>The project has no labelled test set. Import or hold out one, or use folds.</source>
   <translation>项目中没有已标注的测试集。请导入或划分测试集，或改用交叉验证。</translation>
  </message>
  <message>
   <source>{measure} against the number of terms</source>
   <translation>{measure}随特征数量的变化</translation>
  </message>
  <message>
   <source>Terms for each label</source>
   <translation>每个标签的特征数量</translation>
  </message>
  <message>
   <source>Bands are 95% intervals</source>
   <translation>阴影为 95% 置信区间</translation>
  </message>
  <message>
   <source>Fewest terms that are enough</source>
   <translation>推荐词数</translation>
  </message>
  <message>
   <source>Confusion matrix: labels down the side, guesses along the bottom</source>
   <translation>混淆矩阵：行为真实类别，列为预测类别</translation>
  </message>
  <message>
   <source>What became of each label</source>
   <translation>各标签的识别情况</translation>
  </message>
  <message>
   <source>{terms:,} terms are enough: {curve} reaches {score:.1%} ({measure}); the best at any size is {best:.1%}.</source>
   <translation>推荐词数 {terms:,}：{curve} 达到 {score:.1%}（{measure}），各特征数量下最高为 {best:.1%}。</translation>
  </message>
  <message>
   <source>{terms:,} terms for each label are enough: {curve} reaches {score:.1%} ({measure}); the best at any size is {best:.1%}.</source>
   <translation>推荐每个标签用 {terms:,} 个词：{curve} 达到 {score:.1%}（{measure}），各特征数量下最高为 {best:.1%}。</translation>
  </message>
  <message>
   <source>Test set of {count:,}</source>
   <translation>测试集 {count:,} 篇</translation>
  </message>
  <message>
   <source>{folds} folds of {count:,} documents, {repeats} times</source>
   <translation>{count:,} 篇文档的 {folds} 折交叉验证，重复 {repeats} 次</translation>
  </message>
  <message>
   <source>{folds} folds of {count:,} documents</source>
   <translation>{count:,} 篇文档的 {folds} 折交叉验证</translation>
  </message>
  <message>
   <source>{scored}; a fixed answer has micro F1 {floor:.1%}</source>
   <translation>{scored}；固定答案的微平均 F1 为 {floor:.1%}</translation>
  </message>
  <message>
   <source>{scored}; the largest class is {floor:.1%}</source>
   <translation>{scored}；最大类别占 {floor:.1%}</translation>
  </message>
  <message>
   <source>Corrected resampled t-test (Nadeau and Bengio, 2003)</source>
   <translation>修正重采样 t 检验（Nadeau 和 Bengio，2003）</translation>
  </message>
  <message>
   <source>Paired test on the documents (Agresti and Min, 2005)</source>
   <translation>逐篇配对检验（Agresti 和 Min，2005）</translation>
  </message>
  <message>
   <source>Paired jackknife test on the documents</source>
   <translation>配对刀切法检验</translation>
  </message>
  <message>
   <source> The p-values allow for all {count:,} comparisons (Holm); the intervals do not.</source>
   <translation>p 值已按 {count:,} 次比较作 Holm 校正，置信区间未校正。</translation>
  </message>
  <message>
   <source> The error includes a jackknife over folds of the training documents.</source>
   <translation>标准误包含训练文档的分折刀切法误差。</translation>
  </message>
  <message>
   <source> It compares these trained models. For a claim about the methods, use repeated folds.</source>
   <translation>比较的是本次训练出的模型；要对方法下结论，请用重复交叉验证。</translation>
  </message>
  <message>
   <source>{test}, two-sided.</source>
   <translation>{test}，双侧。</translation>
  </message>
  <message>
   <source> With its own weighting, so not compared on selection alone: {methods}.</source>
   <translation>{methods} 自带加权方式，差异不只来自特征选择。</translation>
  </message>
  <message>
   <source>{method} (own weighting)</source>
   <translation>{method}（自带加权）</translation>
  </message>
  <message>
   <source>all</source>
   <translation>全部</translation>
  </message>
  <message>
   <source>Testing the differences</source>
   <translation>正在检验差异</translation>
  </message>
  <message>
   <source>The vocabulary has about {terms:,} terms, so larger sizes use all of them.</source>
   <translation>词表约有 {terms:,} 个词，特征数量超过此数时即使用全部词语。</translation>
  </message>
  <message>
   <source>Test documents whose text or group is also in training: {count:,}. Each is scored by a model that has not seen those.</source>
   <translation>有 {count:,} 篇测试文档的文本或分组也出现在训练集中，它们均由未见过这些内容的模型评分。</translation>
  </message>
  <message>
   <source>Classes found only in the test set can never be guessed: {names}.</source>
   <translation>只在测试集中出现的类别永远不会被预测到：{names}。</translation>
  </message>
  <message>
   <source>A test set is scored once. Repeats are for folds.</source>
   <translation>测试集只评估一次，重复次数仅用于交叉验证。</translation>
  </message>
  <message>
   <source>These curves compare methods on the labelled documents, which are no random sample: the most informative queue picks hard ones. They are not the project's accuracy.</source>
   <translation>这些曲线只用于比较方法。已标注文档多是“最有价值”队列挑出的难例，并非随机样本，因此不代表项目准确率。</translation>
  </message>
  <message>
   <source>There are only enough different documents for {folds} folds.</source>
   <translation>不同的文档只够分成 {folds} 折。</translation>
  </message>
  <message>
   <source>Classes with fewer documents than folds have rough figures: {names}.</source>
   <translation>以下类别的文档数少于折数，结果仅供参考：{names}。</translation>
  </message>
  <message>
   <source>Found</source>
   <translation>命中</translation>
  </message>
  <message>
   <source>Missed</source>
   <translation>漏标</translation>
  </message>
  <message>
   <source>Wrongly given</source>
   <translation>误标</translation>
  </message>
  <message>
   <source>Writing the predictions</source>
   <translation>正在写入预测结果</translation>
  </message>
  <message>
   <source>{measure} by method and number of terms</source>
   <translation>各方法在不同特征数量下的{measure}</translation>
  </message>
  <message>
   <source>{basis}. Terms: {terms}. Weighting: {weightings}. Classifier: {classifiers}.</source>
   <translation>{basis}。词语：{terms}。加权：{weightings}。分类器：{classifiers}。</translation>
  </message>
  <message>
   <source>Other settings: {settings}.</source>
   <translation>其他设置：{settings}。</translation>
  </message>
  <message>
   <source>Differences are in points, from {method}.</source>
   <translation>差值为与 {method} 相差的百分点。</translation>
  </message>
  <message>
   <source>Differences are in points, from the best at each size.</source>
   <translation>差值为与同一特征数量下最优方法相差的百分点。</translation>
  </message>
  <message>
   <source>folds</source>
   <translation>交叉验证</translation>
  </message>
  <message>
   <source>Save a run</source>
   <translation>保存运行记录</translation>
  </message>
  <message>
   <source>That run is no longer in the project.</source>
   <translation>项目中已没有这条运行记录。</translation>
  </message>
  <message>
   <source>Rename a run</source>
   <translation>重命名运行记录</translation>
  </message>
  <message>
   <source>Delete a run</source>
   <translation>删除运行记录</translation>
  </message>
  <message>
   <source>Only labelled documents are counted.</source>
   <translation>只统计已标注的文档。</translation>
  </message>
  <message>
   <source>Shares are of all documents, also those that do not mention the topic.</source>
   <translation>占比的分母是全部文档，包括未提及该话题的文档。</translation>
  </message>
  <message>
   <source>A table is split by at most two columns. Use a filter for the others.</source>
   <translation>最多按两列分组，其他列请用筛选。</translation>
  </message>
  <message>
   <source>The two splits are the same. Leave one out.</source>
   <translation>两个分组方式相同，请去掉一个。</translation>
  </message>
  <message>
   <source>Only categories have complaints and praise.</source>
   <translation>只有话题才有差评和好评。</translation>
  </message>
  <message>
   <source>That table would have over {limit:,} cells. Choose a coarser split, or filter the documents.</source>
   <translation>这张表会超过 {limit:,} 个单元格。请改用更粗的分组，或先筛选文档。</translation>
  </message>
  <message>
   <source>A document with several labels is counted in the group of each.</source>
   <translation>有多个标签的文档，会分别计入每个标签的分组。</translation>
  </message>
  <message>
   <source>Share of documents</source>
   <translation>文档占比</translation>
  </message>
  <message>
   <source>Share differs by more than chance</source>
   <translation>占比差异显著</translation>
  </message>
  <message>
   <source>Differs by more than chance</source>
   <translation>差异显著</translation>
  </message>
  <message>
   <source>Intervals are 95%.</source>
   <translation>区间为 95% 置信区间。</translation>
  </message>
  <message>
   <source>Documents: {count:,}.</source>
   <translation>共 {count:,} 篇文档。</translation>
  </message>
  <message>
   <source>Filter: {filter}.</source>
   <translation>筛选条件：{filter}。</translation>
  </message>
  <message>
   <source>Sentiment is read by the lexicon.</source>
   <translation>情感由词典判断。</translation>
  </message>
  <message>
   <source>Not shown, as they have no date: {count:,}.</source>
   <translation>另有 {count:,} 篇没有日期，未在图中显示。</translation>
  </message>
  <message>
   <source>The chart has the largest {shown} of {count:,}.</source>
   <translation>共 {count:,} 项，图中只显示最大的 {shown} 项。</translation>
  </message>
  <message>
   <source>An estimate for {total:,} documents</source>
   <translation>对 {total:,} 篇文档的估计</translation>
  </message>
  <message>
   <source>{count:,} of {total:,} documents</source>
   <translation>{total:,} 篇中的 {count:,} 篇</translation>
  </message>
  <message>
   <source>Complaints and praise</source>
   <translation>差评与好评</translation>
  </message>
  <message>
   <source>Complaints and praise: {name}</source>
   <translation>“{name}”的差评与好评</translation>
  </message>
  <message>
   <source>Documents: {name}</source>
   <translation>“{name}”的文档数</translation>
  </message>
  <message>
   <source>{what} by {first} and {second}</source>
   <translation>{what}（按{first}和{second}）</translation>
  </message>
  <message>
   <source>{what} by {first}</source>
   <translation>{what}（按{first}）</translation>
  </message>
  <message>
   <source>The table has no {name} called “{value}”. It has: {values}.</source>
   <translation>表中的“{name}”没有“{value}”。现有：{values}。</translation>
  </message>
  <message>
   <source>(no date)</source>
   <translation>（无日期）</translation>
  </message>
  <message>
   <source>The column {name} does not hold dates. Split by it without a unit, or change its type.</source>
   <translation>“{name}”列不是日期。请去掉时间粒度，或更改该列的类型。</translation>
  </message>
  <message>
   <source>The column {name} gives only months. Split by month, quarter or year.</source>
   <translation>“{name}”列只精确到月。请按月、季度或年分组。</translation>
  </message>
  <message>
   <source>Shares are estimated from a random sample of {count:,} documents.</source>
   <translation>占比由 {count:,} 篇随机样本估计得出。</translation>
  </message>
  <message>
   <source>Sampled but skipped, not returned or disputed, which widens the intervals: {count:,}.</source>
   <translation>样本中有 {count:,} 篇被跳过、未交回或有分歧，区间已相应加宽。</translation>
  </message>
  <message>
   <source>Handed out and not yet back: {count:,}.</source>
   <translation>已分发但尚未收回 {count:,} 篇。</translation>
  </message>
  <message>
   <source>Unlabelled documents that no random sample speaks for: {count:,}.</source>
   <translation>有 {count:,} 篇未标注文档不在随机样本的覆盖范围内。</translation>
  </message>
  <message>
   <source>Learning from the labels</source>
   <translation>正在从标注中学习</translation>
  </message>
  <message>
   <source>Distinctive terms</source>
   <translation>特征词</translation>
  </message>
  <message>
   <source>Commonest terms</source>
   <translation>高频词</translation>
  </message>
  <message>
   <source>against the same elsewhere</source>
   <translation>对比其他分组的同类文档</translation>
  </message>
  <message>
   <source>against all other documents</source>
   <translation>对比其余全部文档</translation>
  </message>
  <message>
   <source>{word} (negated)</source>
   <translation>{word}（否定）</translation>
  </message>
  <message>
   <source>There is no saved view called {name}. The saved views are: {names}.</source>
   <translation>没有名为“{name}”的视图。已保存的视图：{names}。</translation>
  </message>
  <message>
   <source>A view needs a name. Type one.</source>
   <translation>请输入视图名称。</translation>
  </message>
  <message>
   <source>Save the view {name}</source>
   <translation>保存视图“{name}”</translation>
  </message>
  <message>
   <source>Delete the view {name}</source>
   <translation>删除视图“{name}”</translation>
  </message>
  <message>
   <source>January February March April May June July August September October November December</source>
   <translation>1月 2月 3月 4月 5月 6月 7月 8月 9月 10月 11月 12月</translation>
  </message>
  <message>
   <source>The differences between these groups are small enough to be chance.</source>
   <translation>各组之间的差异不显著，可能只是随机波动。</translation>
  </message>
  <message>
   <source>mean sentiment</source>
   <translation>平均情感得分</translation>
  </message>
  <message>
   <source>the share of positive documents</source>
   <translation>正面占比</translation>
  </message>
  <message>
   <source>the share of neutral documents</source>
   <translation>中性占比</translation>
  </message>
  <message>
   <source>the share of negative documents</source>
   <translation>负面占比</translation>
  </message>
  <message>
   <source>the mean sentiment of “{name}”</source>
   <translation>“{name}”的平均情感得分</translation>
  </message>
  <message>
   <source>the share of “{name}”</source>
   <translation>“{name}”的占比</translation>
  </message>
  <message>
   <source>complaints about “{name}”</source>
   <translation>“{name}”的差评率</translation>
  </message>
  <message>
   <source>praise for “{name}”</source>
   <translation>“{name}”的好评率</translation>
  </message>
  <message>
   <source>mean sentiment about “{name}”</source>
   <translation>“{name}”的平均情感得分</translation>
  </message>
  <message>
   <source>mentions of “{name}”</source>
   <translation>“{name}”的提及率</translation>
  </message>
  <message>
   <source>from {period} on</source>
   <translation>{period} 起</translation>
  </message>
  <message>
   <source>{subject} stood at {ours}, against {theirs} for the rest.</source>
   <translation>{subject}为{ours}，其余为{theirs}。</translation>
  </message>
  <message>
   <source>on {period}</source>
   <translation>{period}</translation>
  </message>
  <message>
   <source>in {period}</source>
   <translation>{period}</translation>
  </message>
  <message>
   <source>{subject} stood at {ours} {during}, against {theirs} at other times.</source>
   <translation>{during}，{subject}为{ours}，其他时段为{theirs}。</translation>
  </message>
  <message>
   <source>{subject} rose to {ours} {during}, from {theirs} before.</source>
   <translation>{during}，{subject}从此前的{theirs}升至{ours}。</translation>
  </message>
  <message>
   <source>{subject} fell to {ours} {during}, from {theirs} before.</source>
   <translation>{during}，{subject}从此前的{theirs}降至{ours}。</translation>
  </message>
  <message>
   <source>{subject} rose from {theirs} before {period} to {ours} from then on.</source>
   <translation>自{period}起，{subject}从此前的{theirs}升至{ours}。</translation>
  </message>
  <message>
   <source>{subject} fell from {theirs} before {period} to {ours} from then on.</source>
   <translation>自{period}起，{subject}从此前的{theirs}降至{ours}。</translation>
  </message>
  <message>
   <source>{place}: {sentence}</source>
   <translation>{place}：{sentence}</translation>
  </message>
  <message>
   <source>Over all {count:,} documents, {subject} stood at {value}.</source>
   <translation>全部{count:,}篇文档中，{subject}为{value}。</translation>
  </message>
  <message>
   <source>By the lexicon, over all {count:,} documents, {subject} stood at {value}.</source>
   <translation>按词典判断，全部{count:,}篇文档的{subject}为{value}。</translation>
  </message>
  <message>
   <source>{name} ({value})</source>
   <translation>{name}（{value}）</translation>
  </message>
  <message>
   <source>Mean sentiment, in {count:,} documents: {items}.</source>
   <translation>{count:,}篇文档的平均情感得分：{items}。</translation>
  </message>
  <message>
   <source>Lowest mean sentiment, in {count:,} documents: {items}.</source>
   <translation>{count:,}篇文档中，平均情感得分最低的是：{items}。</translation>
  </message>
  <message>
   <source>Most complained about, in {count:,} documents: {items}.</source>
   <translation>{count:,}篇文档中，差评最多的是：{items}。</translation>
  </message>
  <message>
   <source>Most praised, in {count:,} documents: {items}.</source>
   <translation>{count:,}篇文档中，好评最多的是：{items}。</translation>
  </message>
  <message>
   <source>Most mentioned, in {count:,} documents: {items}.</source>
   <translation>{count:,}篇文档中，提及最多的是：{items}。</translation>
  </message>
  <message>
   <source>The lexicon reads the {count:,} documents as {items}.</source>
   <translation>按词典判断，全部{count:,}篇文档中：{items}。</translation>
  </message>
  <message>
   <source>Of all {count:,} documents: {items}.</source>
   <translation>全部{count:,}篇文档中：{items}。</translation>
  </message>
  <message>
   <source>Commonest in {count:,} documents: {items}.</source>
   <translation>{count:,}篇文档中，最常见的是：{items}。</translation>
  </message>
  <message>
   <source>, </source>
   <translation>、</translation>
  </message>
  <message>
   <source>about {value}</source>
   <translation>约{value}</translation>
  </message>
  <message>
   <source>week {number} of {year}</source>
   <translation>{year}年第{number}周</translation>
  </message>
  <message>
   <source>Q{number} {year}</source>
   <translation>{year}年第{number}季度</translation>
  </message>
  <message>
   <source>the year {year}</source>
   <translation>{year}年</translation>
  </message>
  <message>
   <source>{day} {month} {year}</source>
   <translation>{year}年{month}{day}日</translation>
  </message>
  <message>
   <source>{month} {year}</source>
   <translation>{year}年{month}</translation>
  </message>
  <message>
   <source>The documents changed while they were being counted. Try again.</source>
   <translation>统计期间文档发生了变化，请重试。</translation>
  </message>
  <message>
   <source>No document has a label yet. Label some, or count sentiment instead.</source>
   <translation>还没有已标注的文档。请先标注，或改为统计情感。</translation>
  </message>
  <message>
   <source>The lexicon has no categories yet. Import a table of term and category.</source>
   <translation>词典中还没有类目。请导入含“词语”和“类目”两列的表格。</translation>
  </message>
  <message>
   <source>Nothing here is called {name}. The names are: {names}.</source>
   <translation>没有名为“{name}”的项。现有：{names}。</translation>
  </message>
  <message>
   <source>Topics</source>
   <translation>话题</translation>
  </message>
  <message>
   <source>Labels</source>
   <translation>标签</translation>
  </message>
  <message>
   <source>Mean sentiment</source>
   <translation>平均情感得分</translation>
  </message>
  <message>
   <source>Complaints</source>
   <translation>差评</translation>
  </message>
  <message>
   <source>Praise</source>
   <translation>好评</translation>
  </message>
  <message>
   <source>day</source>
   <translation>日</translation>
  </message>
  <message>
   <source>week</source>
   <translation>周</translation>
  </message>
  <message>
   <source>month</source>
   <translation>月份</translation>
  </message>
  <message>
   <source>quarter</source>
   <translation>季度</translation>
  </message>
  <message>
   <source>year</source>
   <translation>年份</translation>
  </message>
  <message>
   <source>The top {count:,} terms by {method}</source>
   <translation>排名前 {count:,} 的词（{method}）</translation>
  </message>
  <message>
   <source>Commoner in {name}</source>
   <translation>更常见于“{name}”</translation>
  </message>
  <message>
   <source>Documents with the term: {name}</source>
   <translation>“{name}”中含有该词的文档</translation>
  </message>
  <message>
   <source>Terms of {one} against {other}</source>
   <translation>“{one}”与“{other}”的用词对比</translation>
  </message>
  <message>
   <source>Commoner in the others</source>
   <translation>更常见于其他类别</translation>
  </message>
  <message>
   <source>Not selected</source>
   <translation>未入选</translation>
  </message>
  <message>
   <source>Sentiment term</source>
   <translation>情感词</translation>
  </message>
  <message>
   <source>Each of several labels has its own terms and weights, so a matrix is for one class. Choose it.</source>
   <translation>多标签时每个标签有各自的特征词和权重，矩阵只能针对一个类别。请先选择类别。</translation>
  </message>
  <message>
   <source>Writing the matrix</source>
   <translation>正在写入矩阵</translation>
  </message>
  <message>
   <source>The terms and weights were learned from all the training rows, so cross-validating on this matrix flatters the method. Score it on the test rows only, or use Evaluate, which learns inside each fold.</source>
   <translation>词语和权重是从全部训练文档学得的，在此矩阵上做交叉验证会高估效果。请只用测试集的行评估，或使用“评估”（它在每一折内单独学习）。</translation>
  </message>
  <message>
   <source>On Windows, start Weka with -Dfile.encoding=UTF-8, or it will garble some of these terms.</source>
   <translation>在 Windows 上，请用 -Dfile.encoding=UTF-8 启动 Weka，否则部分词会显示为乱码。</translation>
  </message>
  <message>
   <source>Counted in {count:,} documents outside the test set</source>
   <translation>基于测试集以外的 {count:,} 篇文档</translation>
  </message>
  <message>
   <source>Counted in {count:,} labelled training documents</source>
   <translation>基于 {count:,} 篇已标注的训练文档</translation>
  </message>
  <message>
   <source>The training documents chosen ({count:,}) are not of two classes. Choose more to rank terms.</source>
   <translation>所选的 {count:,} 篇训练文档不足两个类别。请多选一些再排序。</translation>
  </message>
  <message>
   <source>All or none of these training documents are labelled {name}.</source>
   <translation>这些训练文档要么全都是“{name}”，要么全都不是，无法比较。</translation>
  </message>
  <message>
   <source>Ranking by a column takes 2 to {most} values, and {name} has {count:,} here.</source>
   <translation>按列比较词语需要 2 至 {most} 个取值，而“{name}”列在这里有 {count:,} 个。</translation>
  </message>
  <message>
   <source>Such guesses were right {share:.0%} of the time (95% interval {low:.0%} to {high:.0%}), of {count:,} in the test set.</source>
   <translation>在测试集的 {count:,} 篇文档上，这类预测的正确率为 {share:.0%}（95% 区间 {low:.0%} 至 {high:.0%}）。</translation>
  </message>
  <message>
   <source>Such guesses were right {share:.0%} of the time (95% interval {low:.0%} to {high:.0%}), of {count:,} in the random sample.</source>
   <translation>在随机样本的 {count:,} 篇文档上，这类预测的正确率为 {share:.0%}（95% 区间 {low:.0%} 至 {high:.0%}）。</translation>
  </message>
  <message>
   <source>Such guesses were right {share:.0%} of the time (95% interval {low:.0%} to {high:.0%}), of {count:,} among your labels.</source>
   <translation>在你已标注的 {count:,} 篇文档上，这类预测的正确率为 {share:.0%}（95% 区间 {low:.0%} 至 {high:.0%}）。</translation>
  </message>
  <message>
   <source>Those may be unlike the rest: label a random sample for a fair figure.</source>
   <translation>这些文档未必有代表性；标注随机样本可得到更可靠的数字。</translation>
  </message>
  <message>
   <source>Few were so sure, so this includes guesses down to {confidence:.0%}.</source>
   <translation>置信度这么高的预测太少，因此也计入了置信度低至 {confidence:.0%} 的预测。</translation>
  </message>
  <message>
   <source>A guess counts as right only if all its labels are.</source>
   <translation>所有标签都正确才算预测正确。</translation>
  </message>
  <message>
   <source>The classes have changed since these guesses were made. Guess again.</source>
   <translation>作出这些预测之后，类别已有变动。请重新预测。</translation>
  </message>
  <message>
   <source>There are too few documents to estimate accuracy.</source>
   <translation>文档太少，无法估计准确率。</translation>
  </message>
  <message>
   <source>To estimate accuracy, label {count} more of the test set.</source>
   <translation>要估计准确率，请再标注 {count} 篇测试文档。</translation>
  </message>
  <message>
   <source>To estimate accuracy, label {count} more at random.</source>
   <translation>要估计准确率，请再随机标注 {count} 篇。</translation>
  </message>
  <message>
   <source>Label documents of two classes to start the curve.</source>
   <translation>标注两个类别的文档后，曲线就会出现。</translation>
  </message>
  <message>
   <source>Worth going on: doubling the labels has lately added {points:.1f} points of accuracy.</source>
   <translation>值得继续：最近标注量翻倍，准确率提高了 {points:.1f} 个百分点。</translation>
  </message>
  <message>
   <source>Levelling off: twice as many labels would probably add under 2 points of accuracy.</source>
   <translation>趋于平稳：标注量再翻一倍，准确率预计提高不到 2 个百分点。</translation>
  </message>
  <message>
   <source>Too early to tell: any gain from more labels is within the margin of error.</source>
   <translation>暂时无法判断：增加标注带来的提升仍在误差范围内。</translation>
  </message>
  <message>
   <source>on {count:,} test documents</source>
   <translation>基于 {count:,} 篇测试文档</translation>
  </message>
  <message>
   <source>on a random sample of {count:,}</source>
   <translation>基于 {count:,} 篇随机样本</translation>
  </message>
  <message>
   <source>{basis}, with all labels right</source>
   <translation>{basis}，按全部标签正确计</translation>
  </message>
  <message>
   <source>The project's accuracy is {accuracy:.1%} ± {margin:.1%}, by the labelling model {basis}.</source>
   <translation>项目准确率为 {accuracy:.1%} ± {margin:.1%}（标注模型，{basis}）。</translation>
  </message>
  <message>
   <source>{names}: an older Termsift kept only their disagreements. They count once their file is merged again.</source>
   <translation>{names}：旧版 Termsift 只保留了有分歧的标注，重新合并其文件后才会计入。</translation>
  </message>
  <message>
   <source>Merge a colleague's labels for documents that you or another colleague have also labelled.</source>
   <translation>请合并同事的标注，其中须有你或其他同事也标注过的文档。</translation>
  </message>
  <message>
   <source>No document has answers from two people yet.</source>
   <translation>还没有文档经两人标注。</translation>
  </message>
  <message>
   <source>Of {documents:,} documents with two answers or more, everyone agrees on {unanimous:,}.</source>
   <translation>经两人或以上标注的文档有 {documents:,} 篇，其中 {unanimous:,} 篇完全一致。</translation>
  </message>
  <message>
   <source>Krippendorff's α is undefined, as every answer is the same.</source>
   <translation>所有标注都相同，无法计算 Krippendorff α。</translation>
  </message>
  <message>
   <source>Its 95% interval is {low} to {high}.</source>
   <translation>其 95% 置信区间为 {low} 至 {high}。</translation>
  </message>
  <message>
   <source>Krippendorff's α is {alpha}: reliable, by the usual bound of 0.800.</source>
   <translation>Krippendorff α 为 {alpha}：达到常用的 0.800 标准，信度良好。</translation>
  </message>
  <message>
   <source>Krippendorff's α is {alpha}: enough for tentative conclusions. The usual aim is 0.800.</source>
   <translation>Krippendorff α 为 {alpha}：只可作初步结论，通常要求达到 0.800。</translation>
  </message>
  <message>
   <source>Krippendorff's α is {alpha}: under 0.667, the usual least for drawing conclusions.</source>
   <translation>Krippendorff α 为 {alpha}：低于通常的下限 0.667，不宜据此下结论。</translation>
  </message>
  <message>
   <source>With so few documents, these figures are rough.</source>
   <translation>文档太少，这些数字仅供参考。</translation>
  </message>
  <message>
   <source>α gives credit for answers that partly overlap (MASI distance). κ does not.</source>
   <translation>α 会计入部分一致的标注（MASI 距离），κ 则不会。</translation>
  </message>
  <message>
   <source>Alone gave</source>
   <translation>独有的标签</translation>
  </message>
  <message>
   <source>Said</source>
   <translation>标为</translation>
  </message>
  <message>
   <source>Agreement beyond chance: 1 is perfect, and 0 is chance.</source>
   <translation>扣除偶然一致后的一致程度：1 为完全一致，0 相当于随机。</translation>
  </message>
  <message>
   <source>The documents that both answered.</source>
   <translation>两人都标注过的文档数。</translation>
  </message>
  <message>
   <source>The share of those with the same answer.</source>
   <translation>其中两人标注相同的比例。</translation>
  </message>
  <message>
   <source>The documents to which at least one person gave the class.</source>
   <translation>至少一人标为该类别的文档数。</translation>
  </message>
  <message>
   <source>Those to which everyone who answered gave it.</source>
   <translation>其中所有标注者都标为该类别的文档数。</translation>
  </message>
  <message>
   <source>The documents on which they differ in this way.</source>
   <translation>出现这种分歧的文档数。</translation>
  </message>
  <message>
   <source>Annotators</source>
   <translation>标注者</translation>
  </message>
  <message>
   <source>Agreed</source>
   <translation>一致率</translation>
  </message>
  <message>
   <source>Cohen's κ</source>
   <translation>Cohen κ</translation>
  </message>
  <message>
   <source>Given by anyone</source>
   <translation>有人标注</translation>
  </message>
  <message>
   <source>By everyone</source>
   <translation>全员标注</translation>
  </message>
  <message>
   <source>One</source>
   <translation>一方</translation>
  </message>
  <message>
   <source>The other</source>
   <translation>另一方</translation>
  </message>
  <message>
   <source>analyst</source>
   <translation>本人</translation>
  </message>
  <message>
   <source>A colleague's name needs between 1 and {limit} characters.</source>
   <translation>同事的名字须为 1 至 {limit} 个字符。</translation>
  </message>
  <message>
   <source>Nobody called {name} has answered. The annotators are: {names}.</source>
   <translation>没有名为 {name} 的标注者。现有标注者：{names}。</translation>
  </message>
  <message>
   <source>Rename {name} to {new}</source>
   <translation>把“{name}”重命名为“{new}”</translation>
  </message>
  <message>
   <source>Only a colleague can be renamed.</source>
   <translation>只能修改同事的名字。</translation>
  </message>
  <message>
   <source>Accept the majority</source>
   <translation>采纳多数意见</translation>
  </message>
  <message>
   <source>Training labels</source>
   <translation>标注量</translation>
  </message>
  <message>
   <source>Add {names}</source>
   <translation>添加 {names}</translation>
  </message>
  <message>
   <source>Recolour {name}</source>
   <translation>更改“{name}”的颜色</translation>
  </message>
  <message>
   <source>Merge {name} into {other}</source>
   <translation>把“{name}”合并到“{other}”</translation>
  </message>
  <message>
   <source>A class cannot be merged into itself. Choose another class.</source>
   <translation>类别不能与自身合并。请选择另一个类别。</translation>
  </message>
  <message>
   <source>Delete the class {name}</source>
   <translation>删除类别“{name}”</translation>
  </message>
  <message>
   <source>A class needs a name. Type one.</source>
   <translation>类别需要名称。请输入。</translation>
  </message>
  <message>
   <source>{name} means that none of the classes fits. Choose another name.</source>
   <translation>“{name}”表示所有类别都不适用，请换一个名称。</translation>
  </message>
  <message>
   <source>There is already a class called {name}. Choose another name, or merge the two.</source>
   <translation>已有名为“{name}”的类别。请换一个名称，或把两者合并。</translation>
  </message>
  <message>
   <source>A definition holds at most {limit:,} characters.</source>
   <translation>定义最多 {limit:,} 个字符。</translation>
  </message>
  <message>
   <source>Define {name}</source>
   <translation>定义“{name}”</translation>
  </message>
  <message>
   <source>Change the seed words of {name}</source>
   <translation>修改“{name}”的种子词</translation>
  </message>
  <message>
   <source>There is no column called {name} to show. The columns are: {names}.</source>
   <translation>没有名为 {name} 的列可显示。现有的列：{names}。</translation>
  </message>
  <message>
   <source>Remove labels</source>
   <translation>移除标签</translation>
  </message>
  <message>
   <source>Label as {name}</source>
   <translation>标注为“{name}”</translation>
  </message>
  <message>
   <source>Add the label {name}</source>
   <translation>添加标签“{name}”</translation>
  </message>
  <message>
   <source>Remove the label {name}</source>
   <translation>移除标签“{name}”</translation>
  </message>
  <message>
   <source>Withdraw accepted guesses</source>
   <translation>撤回采纳的预测</translation>
  </message>
  <message>
   <source>Keep the label</source>
   <translation>保留原标签</translation>
  </message>
  <message>
   <source>Remove the flag</source>
   <translation>清除标记</translation>
  </message>
  <message>
   <source>Change the note</source>
   <translation>修改备注</translation>
  </message>
  <message>
   <source>There is no document with id {id}, so nothing was changed. Use Termsift's own ids.</source>
   <translation>没有编号为 {id} 的文档，因此未作任何改动。请使用 Termsift 自己的编号。</translation>
  </message>
  <message>
   <source>It has {count:,} documents, which join the random sample once they are merged back.</source>
   <translation>共 {count:,} 篇文档，收回合并后即计入随机样本。</translation>
  </message>
  <message>
   <source>It has the same {count:,} documents as the last hand-out.</source>
   <translation>共 {count:,} 篇文档，与上次分发的相同。</translation>
  </message>
  <message>
   <source>It has {count:,} documents that are already labelled, without their labels.</source>
   <translation>共 {count:,} 篇已标注的文档，表中不含其标签。</translation>
  </message>
  <message>
   <source>There are no such documents to hand out. Choose another sample.</source>
   <translation>没有这样的文档可分发。请另选一种样本。</translation>
  </message>
  <message>
   <source>Choose a class for each text. Leave the cell empty if you cannot tell.</source>
   <translation>请为每篇文本选择一个类别；无法判断时留空。</translation>
  </message>
  <message>
   <source>None of these classes fits.</source>
   <translation>以上类别都不适用。</translation>
  </message>
  <message>
   <source>Choose every class that fits, one in each column, or (none). Leave all empty if you cannot tell.</source>
   <translation>请选出所有适用的类别，每列一个；都不适用时选“（都不是）”，无法判断时全部留空。</translation>
  </message>
  <message>
   <source>You may sort or delete rows. Leave the id and the text as they are.</source>
   <translation>可以排序或删除行，但请勿改动“文档编号”和“文本”两列。</translation>
  </message>
  <message>
   <source>Reading the labels</source>
   <translation>正在读取标注</translation>
  </message>
  <message>
   <source>No row of {name} matches just one document. Check its columns, or choose what to match by.</source>
   <translation>{name} 中没有哪一行能唯一对应到一篇文档。请检查各列，或选择匹配方式。</translation>
  </message>
  <message>
   <source>Read as {format}, and matched by the column {column}.</source>
   <translation>按 {format} 读取，依据“{column}”列匹配。</translation>
  </message>
  <message>
   <source>These rows fit no document, or several: {rows}.</source>
   <translation>以下各行没有对应的文档，或对应多篇文档：{rows}。</translation>
  </message>
  <message>
   <source>These ids could be Termsift's own or the imported ones. Choose which to match by.</source>
   <translation>这些编号既可能是 Termsift 自己的，也可能是导入的。请选择按哪一种匹配。</translation>
  </message>
  <message>
   <source>Answers by {name}: {count:,}.</source>
   <translation>{name} 标注了 {count:,} 篇。</translation>
  </message>
  <message>
   <source>Labels added: {count:,}.</source>
   <translation>新增 {count:,} 个标签。</translation>
  </message>
  <message>
   <source>You agree on {agreed:,} of the {both:,} that you both labelled.</source>
   <translation>双方都标注过的 {both:,} 篇中，有 {agreed:,} 篇一致。</translation>
  </message>
  <message>
   <source>Cohen's κ is {kappa:.2f}.</source>
   <translation>Cohen κ 系数为 {kappa:.2f}。</translation>
  </message>
  <message>
   <source>Earlier answers of theirs that changed: {count:,}.</source>
   <translation>其中 {count:,} 篇与其先前的标注不同，已更新。</translation>
  </message>
  <message>
   <source>Disagreements to settle: {count:,}.</source>
   <translation>待裁定的分歧：{count:,} 篇。</translation>
  </message>
  <message>
   <source>Rows that match no document: {count:,}.</source>
   <translation>有 {count:,} 行对应不到任何文档。</translation>
  </message>
  <message>
   <source>Left out, as the file labels them twice: {count:,}.</source>
   <translation>有 {count:,} 篇在文件中被标注了两次，已略去。</translation>
  </message>
  <message>
   <source>Matched to your classes: {names}.</source>
   <translation>已对应到你的类别：{names}。</translation>
  </message>
  <message>
   <source>Taken as no answer: {names}.</source>
   <translation>视为未标注：{names}。</translation>
  </message>
  <message>
   <source>Labels that were none of your classes: {names}.</source>
   <translation>以下标签不在你原有的类别中：{names}。</translation>
  </message>
  <message>
   <source>Another file called {name} was merged before. Say whose labels these are.</source>
   <translation>此前合并过另一个名为 {name} 的文件。请指明这是谁的标注。</translation>
  </message>
  <message>
   <source>Merge the labels of {name}</source>
   <translation>合并 {name} 的标注</translation>
  </message>
  <message>
   <source>Studying the texts</source>
   <translation>正在分析文本</translation>
  </message>
  <message>
   <source>Checking the labels</source>
   <translation>正在检查标注</translation>
  </message>
  <message>
   <source>Most informative</source>
   <translation>最有价值</translation>
  </message>
  <message>
   <source>The documents that would teach the model most.</source>
   <translation>模型最拿不准、标注后帮助最大的文档。</translation>
  </message>
  <message>
   <source>Random sample</source>
   <translation>随机样本</translation>
  </message>
  <message>
   <source>A fair sample, from which shares and accuracy are estimated.</source>
   <translation>无偏样本，用于估计各类占比和准确率。</translation>
  </message>
  <message>
   <source>File order</source>
   <translation>文件顺序</translation>
  </message>
  <message>
   <source>Unlabelled documents, as they were imported.</source>
   <translation>未标注的文档，按导入时的顺序。</translation>
  </message>
  <message>
   <source>Unlabelled documents that have all the words you type.</source>
   <translation>含有你输入的所有词的未标注文档。</translation>
  </message>
  <message>
   <source>The documents that you flagged.</source>
   <translation>加了标记的文档。</translation>
  </message>
  <message>
   <source>The documents that you skipped.</source>
   <translation>你跳过的文档。</translation>
  </message>
  <message>
   <source>Likely mistakes</source>
   <translation>疑似标错</translation>
  </message>
  <message>
   <source>Labels that the model disputes, the worst first.</source>
   <translation>与模型判断不符的标签，最可疑的在前。</translation>
  </message>
  <message>
   <source>Disagreements</source>
   <translation>分歧</translation>
  </message>
  <message>
   <source>Everyone's answers, where they differ.</source>
   <translation>并排查看各人不一致的标注。</translation>
  </message>
  <message>
   <source>Team sample</source>
   <translation>协作样本</translation>
  </message>
  <message>
   <source>What colleagues were asked, with their answers hidden from you.</source>
   <translation>分发给同事的文档，他们的标注对你隐藏。</translation>
  </message>
  <message>
   <source>Unlabelled test documents, at random and with no guess.</source>
   <translation>未标注的测试文档，顺序随机，不显示预测。</translation>
  </message>
  <message>
   <source>{name} has answers for the label set {other}. Choose that set, or name the column to merge.</source>
   <translation>{name} 中是标签集“{other}”的标注。请切换到该标签集，或指定要合并的列。</translation>
  </message>
  <message>
   <source>{name} has no label set like {ours}. Choose one of: {names}.</source>
   <translation>{name} 中没有与“{ours}”对应的标签集。请从中选择：{names}。</translation>
  </message>
  <message>
   <source>{name} has no labels of its owner's own: they are yours, imported from your file, or guesses.</source>
   <translation>{name} 中没有对方自己的标注：其中的标签是你标的、随你的文件导入的，或是模型的预测。</translation>
  </message>
  <message>
   <source>Rows with no text, which were copied without a score: {count:,}.</source>
   <translation>有 {count:,} 行没有文本，已原样复制，未打分。</translation>
  </message>
  <message>
   <source>There is no category called {name}. The categories are: {names}.</source>
   <translation>没有名为“{name}”的类目。现有类目：{names}。</translation>
  </message>
  <message>
   <source>A category's name needs between 1 and {limit} characters.</source>
   <translation>类目名称须为 1 到 {limit} 个字符。</translation>
  </message>
  <message>
   <source>{measure} with and without the boost</source>
   <translation>增强前后的{measure}</translation>
  </message>
  <message>
   <source>No boost</source>
   <translation>不增强</translation>
  </message>
  <message>
   <source>β = {beta:g}, lexicon terms</source>
   <translation>β = {beta:g}，增强情感词</translation>
  </message>
  <message>
   <source>β = {beta:g}, random terms</source>
   <translation>β = {beta:g}，增强随机词</translation>
  </message>
  <message>
   <source>A function word</source>
   <translation>虚词</translation>
  </message>
  <message>
   <source>A negator or degree word</source>
   <translation>否定词或程度词</translation>
  </message>
  <message>
   <source>An everyday word</source>
   <translation>常用词</translation>
  </message>
  <message>
   <source>The bundled list disagrees</source>
   <translation>与内置词表不一致</translation>
  </message>
  <message>
   <source>Set polarity</source>
   <translation>设置极性</translation>
  </message>
  <message>
   <source>Set strength</source>
   <translation>设置强度</translation>
  </message>
  <message>
   <source>Edit note</source>
   <translation>编辑备注</translation>
  </message>
  <message>
   <source>Add to the lexicon</source>
   <translation>加入词典</translation>
  </message>
  <message>
   <source>Edit term</source>
   <translation>编辑词条</translation>
  </message>
  <message>
   <source>Accept entries</source>
   <translation>采纳词条</translation>
  </message>
  <message>
   <source>Reject entries</source>
   <translation>拒绝词条</translation>
  </message>
  <message>
   <source>Revert entries</source>
   <translation>还原词条</translation>
  </message>
  <message>
   <source>A term needs between 1 and {limit} characters.</source>
   <translation>词条的长度须在 1 到 {limit} 个字符之间。</translation>
  </message>
  <message>
   <source>{term} is in both a positive and a negative list. Make it one or the other first.</source>
   <translation>“{term}”同时在正面和负面词表中。请先确定它属于哪一方。</translation>
  </message>
  <message>
   <source>Give a number from {lowest:g} to {highest:g}.</source>
   <translation>请输入 {lowest:g} 到 {highest:g} 之间的数。</translation>
  </message>
  <message>
   <source>Positive in {positive}; negative in {negative}.</source>
   <translation>在 {positive} 中为正面，在 {negative} 中为负面。</translation>
  </message>
  <message>
   <source>It would not be suggested today.</source>
   <translation>按现在的方法不会建议该词。</translation>
  </message>
  <message>
   <source>Today it would be suggested as {strength:+.1f}.</source>
   <translation>按现在的方法，建议强度为 {strength:+.1f}。</translation>
  </message>
  <message>
   <source>In {positive:,} positive and {negative:,} negative documents.</source>
   <translation>出现在 {positive:,} 篇正面文档和 {negative:,} 篇负面文档中。</translation>
  </message>
  <message>
   <source>It makes {spoiled:,} labelled documents wrong, and {mended:,} right.</source>
   <translation>它使 {spoiled:,} 篇已标注文档判错、{mended:,} 篇判对。</translation>
  </message>
  <message>
   <source>It decides many documents, and no labels show that it helps.</source>
   <translation>它决定了许多文档的极性，但没有标注表明它有帮助。</translation>
  </message>
  <message>
   <source>It is cut into {parts}. Keep it whole to rank it.</source>
   <translation>它被切成了 {parts}。设为不切分才能参与排序。</translation>
  </message>
  <message>
   <source>The text settings drop it.</source>
   <translation>文本设置会把它去掉。</translation>
  </message>
  <message>
   <source>CSV table</source>
   <translation>CSV 表格</translation>
  </message>
  <message>
   <source>Excel workbook</source>
   <translation>Excel 工作簿</translation>
  </message>
  <message>
   <source>Tab-separated table</source>
   <translation>制表符分隔的表格</translation>
  </message>
  <message>
   <source>A positive and a negative list</source>
   <translation>正面、负面词表各一个</translation>
  </message>
  <message>
   <source>VADER's layout</source>
   <translation>VADER 格式</translation>
  </message>
  <message>
   <source>jieba user dictionary</source>
   <translation>jieba 用户词典</translation>
  </message>
  <message>
   <source>Those in this corpus's languages</source>
   <translation>本语料所用语言的词条</translation>
  </message>
  <message>
   <source>Only my changes</source>
   <translation>仅我的修改</translation>
  </message>
  <message>
   <source>bundled Chinese entries that this corpus does not use</source>
   <translation>本语料未用到的内置中文词条</translation>
  </message>
  <message>
   <source>bundled English entries that this corpus does not use</source>
   <translation>本语料未用到的内置英文词条</translation>
  </message>
  <message>
   <source>negators</source>
   <translation>否定词</translation>
  </message>
  <message>
   <source>degree words</source>
   <translation>程度词</translation>
  </message>
  <message>
   <source>words kept whole</source>
   <translation>不切分的词</translation>
  </message>
  <message>
   <source>words of categories</source>
   <translation>类目词</translation>
  </message>
  <message>
   <source>suggestions that wait for you</source>
   <translation>待处理的建议</translation>
  </message>
  <message>
   <source>Left out: {what}.</source>
   <translation>未导出：{what}。</translation>
  </message>
  <message>
   <source>Left out, as only a table can hold them: {what}.</source>
   <translation>只有表格能保存，因此未导出：{what}。</translation>
  </message>
  <message>
   <source>Left out, as they are switched off: {what}.</source>
   <translation>已停用，因此未导出：{what}。</translation>
  </message>
  <message>
   <source>There is no entry to write.</source>
   <translation>没有可导出的词条。</translation>
  </message>
  <message>
   <source>VADER and NLTK cut text at spaces, so they will miss phrases and Chinese entries: {count:,}.</source>
   <translation>VADER 和 NLTK 按空格切分文本，匹配不到短语和中文词条：{count:,} 个。</translation>
  </message>
  <message>
   <source>bundled and imported entries</source>
   <translation>内置和导入的词条</translation>
  </message>
  <message>
   <source>inactive, rejected and conflicting entries</source>
   <translation>未启用、已拒绝和有冲突的词条</translation>
  </message>
  <message>
   <source>entries that hold beside a word</source>
   <translation>依赖搭配词的词条</translation>
  </message>
  <message>
   <source>entries with a wildcard</source>
   <translation>带通配符的词条</translation>
  </message>
  <message>
   <source>entries that are not one Chinese word</source>
   <translation>不是单个中文词的词条</translation>
  </message>
  <message>
   <source>neutral entries</source>
   <translation>中性词条</translation>
  </message>
  <message>
   <source>Old suggestion</source>
   <translation>旧版建议</translation>
  </message>
  <message>
   <source>Points the wrong way</source>
   <translation>极性相反</translation>
  </message>
  <message>
   <source>Sways many scores</source>
   <translation>影响大量得分</translation>
  </message>
  <message>
   <source>Never a term</source>
   <translation>不会成为特征</translation>
  </message>
  <message>
   <source>Never occurs</source>
   <translation>从未出现</translation>
  </message>
  <message>
   <source>No document has it.</source>
   <translation>没有文档含有它。</translation>
  </message>
  <message>
   <source>In categories</source>
   <translation>类目词</translation>
  </message>
  <message>
   <source>{polarity} beside {word}</source>
   <translation>与“{word}”搭配时为{polarity}</translation>
  </message>
  <message>
   <source>In the category {name}</source>
   <translation>属于“{name}”</translation>
  </message>
  <message>
   <source>Added: {added:,}. In conflict: {conflicts:,}. Skipped: {skipped:,}.</source>
   <translation>新增 {added:,} 条，冲突 {conflicts:,} 条，跳过 {skipped:,} 条。</translation>
  </message>
  <message>
   <source>Of those added, inactive until you accept them: {count:,}.</source>
   <translation>新增词条中有 {count:,} 条待你采纳后才启用。</translation>
  </message>
  <message>
   <source>Your own entries were kept where a file disagrees: {count:,}.</source>
   <translation>有 {count:,} 处与文件不一致，保留了你自己的词条。</translation>
  </message>
  <message>
   <source>Stop words are dropped only while Drop stop words is ticked on Corpus.</source>
   <translation>只有在“语料”中勾选去除停用词后，停用词才会生效。</translation>
  </message>
  <message>
   <source>Your own entry is kept</source>
   <translation>保留你自己的词条</translation>
  </message>
  <message>
   <source>It is a pattern with a gap, and would never match.</source>
   <translation>这是中间带空位的句式，永远不会匹配。</translation>
  </message>
  <message>
   <source>Its kind or origin is not one that Termsift writes.</source>
   <translation>其种类或来源不是 Termsift 写出的。</translation>
  </message>
  <message>
   <source>No document has a word of {name}. Add one that the documents use.</source>
   <translation>没有文档含有“{name}”中的词。请添加一个语料中出现过的词。</translation>
  </message>
  <message>
   <source>Keep old suggestions</source>
   <translation>保留旧版建议</translation>
  </message>
  <message>
   <source>Withdraw old suggestions</source>
   <translation>撤回旧版建议</translation>
  </message>
  <message>
   <source>Switch on a source</source>
   <translation>启用来源</translation>
  </message>
  <message>
   <source>Switch off a source</source>
   <translation>停用来源</translation>
  </message>
  <message>
   <source>The lexicon has no source called {name}. Choose from: {names}.</source>
   <translation>词典中没有名为“{name}”的来源。请从中选择：{names}。</translation>
  </message>
  <message>
   <source>Was {strength:+.1f}, but points the other way here.</source>
   <translation>原为 {strength:+.1f}，在本语料中极性相反。</translation>
  </message>
  <message>
   <source>Was {strength:+.1f}, but is no opinion here.</source>
   <translation>原为 {strength:+.1f}，在本语料中不表达评价。</translation>
  </message>
  <message>
   <source>Accept suggestions</source>
   <translation>采纳建议</translation>
  </message>
  <message>
   <source>Suggest entries</source>
   <translation>生成词条建议</translation>
  </message>
  <message>
   <source>In {positive:,} positive and {negative:,} negative documents of a sample.</source>
   <translation>在抽样中见于 {positive:,} 篇正面文档和 {negative:,} 篇负面文档。</translation>
  </message>
  <message>
   <source>Amid praise {share:.0%} of the time (other words: {usual:.0%}).</source>
   <translation>上下文为正面的比例：{share:.0%}（其他词：{usual:.0%}）。</translation>
  </message>
  <message>
   <source>Amid blame {share:.0%} of the time (other words: {usual:.0%}).</source>
   <translation>上下文为负面的比例：{share:.0%}（其他词：{usual:.0%}）。</translation>
  </message>
  <message>
   <source>β is judged on a label set with one label a document, such as sentiment. Choose one.</source>
   <translation>β 只能在单标签的标签集（如情感）上评估，请另选一个标签集。</translation>
  </message>
  <message>
   <source>β = {beta:g} helps at {helps} terms, and hurts at {hurts}.</source>
   <translation>β = {beta:g} 在特征数量为 {helps} 时有帮助，为 {hurts} 时效果变差。</translation>
  </message>
  <message>
   <source>β = {beta:g} hurts at {hurts} terms, and helps at no size.</source>
   <translation>β = {beta:g} 在特征数量为 {hurts} 时效果变差，其余情况下也没有帮助。</translation>
  </message>
  <message>
   <source>β = {beta:g} has no clear effect at any size.</source>
   <translation>β = {beta:g} 在任何特征数量下都没有明显作用。</translation>
  </message>
  <message>
   <source>β = {beta:g} helps at every size that was tried.</source>
   <translation>β = {beta:g} 在试过的每种特征数量下都有帮助。</translation>
  </message>
  <message>
   <source>β = {beta:g} helps below {above:,} terms, with no clear effect from there on.</source>
   <translation>β = {beta:g} 在特征数量少于 {above:,} 时有帮助，再多则没有明显作用。</translation>
  </message>
  <message>
   <source>β = {beta:g} helps at {helps} terms, with no clear effect at other sizes.</source>
   <translation>β = {beta:g} 在特征数量为 {helps} 时有帮助，其余情况下没有明显作用。</translation>
  </message>
  <message>
   <source>Termsift English</source>
   <translation>内置英文词表</translation>
  </message>
  <message>
   <source>Termsift Chinese</source>
   <translation>内置中文词表</translation>
  </message>
  <message>
   <source>Termsift emoji</source>
   <translation>内置表情符号</translation>
  </message>
  <message>
   <source>Termsift degree words</source>
   <translation>内置程度词</translation>
  </message>
  <message>
   <source>Termsift negators</source>
   <translation>内置否定词</translation>
  </message>
  <message>
   <source>± {margin:.1%}, on {documents:,} documents that it was not tuned on</source>
   <translation>± {margin:.1%}，基于未参与调参的 {documents:,} 篇文档</translation>
  </message>
  <message>
   <source>± {margin:.1%}, on a random sample of {documents:,} that it was not tuned on</source>
   <translation>± {margin:.1%}，基于未参与调参的 {documents:,} 篇随机样本</translation>
  </message>
  <message>
   <source>± {margin:.1%}, on {documents:,} labelled documents that are no random sample. The queue picks hard ones</source>
   <translation>± {margin:.1%}，基于 {documents:,} 篇已标注文档。队列专挑难例，它们并非随机样本</translation>
  </message>
  <message>
   <source>± {margin:.1%}, on a test set of {documents:,}</source>
   <translation>± {margin:.1%}，基于 {documents:,} 篇测试文档</translation>
  </message>
  <message>
   <source>Micro F1 {micro:.1%}, macro F1 {macro:.1%}. All labels right: {accuracy:.1%} {description}</source>
   <translation>微平均 F1 {micro:.1%}，宏平均 F1 {macro:.1%}。全部标签正确：{accuracy:.1%} {description}</translation>
  </message>
  <message>
   <source>Labelling documents</source>
   <translation>正在预测文档</translation>
  </message>
  <message>
   <source>Rows with no text, which were copied without a label: {count:,}.</source>
   <translation>有 {count:,} 行没有文本，已照原样复制，未作预测。</translation>
  </message>
  <message>
   <source>Documents with none of the model's terms, whose label is only a default: {count:,}.</source>
   <translation>有 {count:,} 篇文档不含模型的任何词语，其类别只是默认值。</translation>
  </message>
  <message>
   <source>The shares are not corrected for the model's errors. Train it again, with a random sample labelled.</source>
   <translation>占比未按模型误差校正。请先标注一批随机样本，再重新训练。</translation>
  </message>
  <message>
   <source>defaults</source>
   <translation>默认设置</translation>
  </message>
  <message>
   <source>Kept: the starting point</source>
   <translation>保留：作为起点</translation>
  </message>
  <message>
   <source>Kept: not clearly worse, and usually helps</source>
   <translation>保留：没有明显变差，且通常有益</translation>
  </message>
  <message>
   <source>Kept: {points:.2f} points above the best so far</source>
   <translation>保留：比此前最佳高 {points:.2f} 个百分点</translation>
  </message>
  <message>
   <source>{points:.2f} points below the best so far</source>
   <translation>比此前最佳低 {points:.2f} 个百分点</translation>
  </message>
  <message>
   <source>No better than the best so far</source>
   <translation>与此前最佳持平</translation>
  </message>
  <message>
   <source>{points:.2f} points up, but another trial was kept</source>
   <translation>高 {points:.2f} 个百分点，但采用了另一次尝试</translation>
  </message>
  <message>
   <source>{points:.2f} points up, which could be chance</source>
   <translation>高 {points:.2f} 个百分点，可能只是偶然</translation>
  </message>
  <message>
   <source>Scoring the test set</source>
   <translation>正在评估测试集</translation>
  </message>
  <message>
   <source>There are too few different labelled documents to train on. Label about 20 or more.</source>
   <translation>不同的已标注文档太少，无法训练。请标注 20 篇左右或更多。</translation>
  </message>
  <message>
   <source>Training the model</source>
   <translation>正在训练模型</translation>
  </message>
  <message>
   <source>Measuring accuracy</source>
   <translation>正在评估准确率</translation>
  </message>
  <message>
   <source>Choosing the number of terms</source>
   <translation>正在选择特征数量</translation>
  </message>
  <message>
   <source>The model also learned from unlabelled documents, through labels that a first model lent them.</source>
   <translation>模型还利用了未标注的文档：先由初步模型给出类别，再加入训练。</translation>
  </message>
  <message>
   <source>Documents from the most informative queue are harder than average, so the confidences may read low.</source>
   <translation>“最有价值”队列中的文档比一般文档难，因此置信度可能偏低。</translation>
  </message>
  <message>
   <source>Test documents that are not scored, as the model has learned from their text or group: {count:,}.</source>
   <translation>有 {count:,} 篇测试文档未计分，因为模型已学过其文本或分组。</translation>
  </message>
  <message>
   <source>On its training folds the model is no better than always answering with the largest class.</source>
   <translation>在交叉验证中，模型并不比一律判为最大类别更准。</translation>
  </message>
  <message>
   <source>Each side of a figure is from {least} to {most} cm.</source>
   <translation>图表的宽和高须在 {least} 到 {most} 厘米之间。</translation>
  </message>
  <message>
   <source>PNG and PDF need the window's libraries, which cannot be loaded ({cause}). Save it as SVG.</source>
   <translation>保存 PNG 和 PDF 需要图形界面库，但无法加载（{cause}）。请改存为 SVG。</translation>
  </message>
  <message>
   <source>{name} cannot be both positive and negative.</source>
   <translation>“{name}”不能既是正面又是负面。</translation>
  </message>
  <message>
   <source>The names of the classes ({names}) do not tell which is positive and which negative. Say which.</source>
   <translation>从类别名称（{names}）看不出哪个是正面，哪个是负面。请指明。</translation>
  </message>
  <message>
   <source>Choose positive and negative classes</source>
   <translation>选择正面和负面类别</translation>
  </message>
  <message>
   <source>Name the formula with up to {limit} letters, digits, - or _, and no spaces.</source>
   <translation>公式名称最多 {limit} 个字符，可用汉字、字母、数字、- 或 _，不能有空格。</translation>
  </message>
  <message>
   <source>Termsift already has something called {name}. Give the formula another name.</source>
   <translation>{name} 已被 Termsift 使用，请换一个名称。</translation>
  </message>
  <message>
   <source>The project has no formula called {name}.</source>
   <translation>项目中没有名为 {name} 的公式。</translation>
  </message>
  <message>
   <source>There is no setting called {name}. Use one of: {names}.</source>
   <translation>没有名为 {name} 的设置。请从中选择：{names}。</translation>
  </message>
  <message>
   <source>Termsift defaults</source>
   <translation>Termsift 默认设置</translation>
  </message>
  <message>
   <source>The settings of a new project.</source>
   <translation>新项目的设置。</translation>
  </message>
  <message>
   <source>IG-CHI paper</source>
   <translation>IG-CHI 论文</translation>
  </message>
  <message>
   <source>Chinese reviews: IG-CHI with the sentiment boost against χ² and information gain, with an SVM.</source>
   <translation>中文评论：带情感增强的 IG-CHI 对比 χ² 和信息增益，使用 SVM。</translation>
  </message>
  <message>
   <source>CWSTF paper</source>
   <translation>CWSTF 论文</translation>
  </message>
  <message>
   <source>English reviews and tweets: a forest ranks and weights 8,000 lemmas, tried with four classifiers.</source>
   <translation>英文评论和推文：词形还原后用随机森林选出 8,000 个词并加权，比较四种分类器。</translation>
  </message>
  <message>
   <source>DRDC paper</source>
   <translation>DRDC 论文</translation>
  </message>
  <message>
   <source>News topics: DRDC against RDC, MRDC, DFS and information gain, on 10 to 1,500 terms.</source>
   <translation>新闻主题：DRDC 对比 RDC、MRDC、DFS 和信息增益，10 到 1,500 个词。</translation>
  </message>
  <message>
   <source>CDCISE paper</source>
   <translation>CDCISE 论文</translation>
  </message>
  <message>
   <source>Short titles: CDCISE against its three ablations and TF-IDF, on 30 to 300 terms.</source>
   <translation>短标题：CDCISE 对比其三种消融版本和 TF-IDF，30 到 300 个词。</translation>
  </message>
  <message>
   <source>NTF-IDF paper</source>
   <translation>NTF-IDF 论文</translation>
  </message>
  <message>
   <source>Web pages and papers: stems weighted by field and by spread over the classes, against TF-IDF.</source>
   <translation>网页和论文：按字段和类间分布对词干加权，对比 TF-IDF。</translation>
  </message>
  <message>
   <source>There is no preset called {name}. Use one of: {names}.</source>
   <translation>没有名为 {name} 的预设。请从中选择：{names}。</translation>
  </message>
  <message>
   <source>Apply {preset}</source>
   <translation>应用“{preset}”</translation>
  </message>
  <message>
   <source>Change settings</source>
   <translation>更改设置</translation>
  </message>
  <message>
   <source>Function words</source>
   <translation>虚词表</translation>
  </message>
  <message>
   <source>Long (Stopwords ISO)</source>
   <translation>长词表（Stopwords ISO）</translation>
  </message>
  <message>
   <source>Each person's own answers are compared, as they were before any disagreement was settled.</source>
   <translation>比较的是各人在分歧裁定之前独立给出的标注。</translation>
  </message>
  <message>
   <source>Termsift report</source>
   <translation>Termsift 报告</translation>
  </message>
  <message>
   <source>Version {version}</source>
   <translation>版本 {version}</translation>
  </message>
  <message>
   <source>Checksum of the data: {checksum}</source>
   <translation>数据校验码：{checksum}</translation>
  </message>
  <message>
   <source>This view can no longer be counted.</source>
   <translation>此视图已无法统计。</translation>
  </message>
  <message>
   <source>No filter.</source>
   <translation>未筛选。</translation>
  </message>
  <message>
   <source>{documents:,} documents: {unlabelled:,} unlabelled, and {test:,} in the test set.</source>
   <translation>共 {documents:,} 篇文档：{unlabelled:,} 篇未标注，{test:,} 篇在测试集中。</translation>
  </message>
  <message>
   <source>The lexicon alone has a balanced accuracy of {accuracy:.1%}, and finds a sentiment word in {coverage:.0%} of the documents.</source>
   <translation>仅凭词典的平衡准确率为 {accuracy:.1%}，{coverage:.0%} 的文档中能找到情感词。</translation>
  </message>
  <message>
   <source>{terms:,} terms: {value}</source>
   <translation>{terms:,} 个词：{value}</translation>
  </message>
  <message>
   <source>Settings</source>
   <translation>设置</translation>
  </message>
 </context>
 <context>
  <name>QFileDialog</name>
  <message>
   <source>&amp;Look in:</source>
   <translation>查找范围(&amp;L)：</translation>
  </message>
  <message>
   <source>Files of &amp;type:</source>
   <translation>文件类型(&amp;T)：</translation>
  </message>
 </context>
 <context>
  <name>QFileSystemModel</name>
  <message>
   <source>Size</source>
   <translation>大小</translation>
  </message>
 </context>
 <context>
  <name>QAbstractFileIconProvider</name>
  <message>
   <source>Folder</source>
   <translation>文件夹</translation>
  </message>
  <message>
   <source>File Folder</source>
   <translation>文件夹</translation>
  </message>
  <message>
   <source>File</source>
   <translation>文件</translation>
  </message>
 </context>
</TS>
