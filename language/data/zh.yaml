name: Chinese
head_first: false

# In simplified characters. Words that also start terms ("有向图", "自适应", "上下文") are in no list.
words:
  conjunctions: 与 和 及
  negations: 非 不 无
  connectors: 的 之 与 和 及 在 对 于 中 及其
  stop_words: >
    了 是 也 都 就 而 或 被 把 将 从 由 其 该 此 这 那 它 他 她 我 我们 他们 它们 这些 那些 这个 这种 这样 这里 一个 一种 一些 各种
    每个 某些 某个 本文 该文 文中 其中 以及 或者 并且 而且 但 但是 然而 因此 所以 因为 由于 如果 虽然 从而 然后 同时 此外 另外
    为了 对于 关于 通过 根据 按照 可以 能够 可能 必须 应该 已 已经 还 又 很 更 较 则 即 若 却 均 仅 只 所 着 地 得 吗 呢 等等
    进行 提出 给出 具有 不是 就是 都是 没有 如下 例如 如何 什么 是否 之间 之后 之前 以上 以下 来 使 使得 给 到
  noun_cues: 的 一个 一种 该 这种 这些 对 了
  verb_cues: 可以 能 能够 来 地 被 所 将 我们 本文
  adjective_cues: 很 较 更 最 非常 比较

inflection:
  - [著, 着]  # One character in Taiwan, and two on the mainland.

labels:
  abstract: [摘要, 提要, 内容摘要, 內容摘要, 内容提要, 內容提要, 中文摘要, 文摘]
  keywords: [关键词, 關鍵詞, 关键字, 關鍵字, 主题词, 主題詞, 中文关键词, 中文關鍵詞]
  references: [参考文献, 參考文獻, 参考资料, 參考資料, 引用文献, 引用文獻]
  introduction: [引言, 前言, 绪论, 緒論, 导言, 導言, 引论]
  appendix: [附录, 附錄, 致谢, 致謝, 誌謝, 作者简介, 作者簡介]
  imprint:
    [学报, 學報, 收稿日期, 修回日期, 基金项目, 基金項目, 中图分类号, 中图法分类号, 分类号, 文献标识码, 文献标志码, 文章编号, 通讯作者,
     通信作者, 通訊作者]
