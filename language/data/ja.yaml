name: Japanese
head_first: false

# Any other single hiragana is a stop word too.
words:
  conjunctions: と
  negations: 非 不 無 未 なし
  connectors: の な と に を へ から よる
  stop_words: >
    する すれ せる れる られ られる ある あり あっ あれ いる おり おけ おい なる なり なっ ない なく なかっ です ます でき できる だっ
    こと もの ため よう とき ところ これ それ あれ これら それら この その あの どの ここ そこ まで より など のみ だけ ほど ながら
    また および 及び または 又は あるいは しかし そして さらに そこで したがっ すなわち なお ただし つい よっ より いう いっ たり ので
    本稿 本 我々 われわれ 対し 対する 関する 関し 行う 行なう 行っ 行なっ 行い 述べる 示す 示し
  noun_cues: の この その な を
  verb_cues: を に が
  adjective_cues: より 最も 非常

inflection:
  - ['(?<=[ァ-ヺー]{3})ー$', '']  # コンピューター and コンピュータ.
  - ['(?<=ンタ)ー(?=フェ)', '']
  - ['(?<=[ェケセテネヘベペメレ])イ(?=[ンスジブ])', ー]  # フェイス and フェース.

# From katakana in Latin letters towards the cognate keys of English.
cognate_rules:
  - ['shi?y?on', cion]
  - ['chi?y?|k', c]
  - ['sh(?:iy)?', s]
  - ['(?<=[td])ei', i]
  - ['(?<=f)u(?=[aeio])', '']
  - ['ru$', l]
  - ['(?<=[bcfgmpsz])u(?=[^aeioun]|$)|(?<=[td])o(?=[^aeioun]|$)', '']
  - [j, g]
  - [y, i]
  - [z, s]
  - ['n(?=[bp])', m]
  - ['(.)\1', '\1']
  - ['(?<=...)a$', er]

labels:
  abstract: [概要, 要旨, 要約, 抄録, あらまし, 和文要旨, 和文抄録, 梗概, アブストラクト]
  keywords: [キーワード, 和文キーワード, 索引語, 重要語]
  references: [参考文献, 引用文献, 参照文献, 文献]
  introduction: [はじめに, まえがき, 序論, 緒言, 序言]
  appendix: [付録, 謝辞, 著者紹介, 略歴]
  imprint: [論文誌, 学会誌, 研究報告, 紀要, 原著論文, 受付, 受理, 採録, 連絡先]
