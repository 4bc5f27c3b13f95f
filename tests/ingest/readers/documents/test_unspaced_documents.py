"""Chinese and Japanese."""

import re
import textwrap

import pytest
from reportlab.pdfbase.cidfonts import UnicodeCIDFont
from reportlab.pdfbase.pdfmetrics import registerFont

from termclue.ingest.readers.documents import pdf, text

PAPERS = {
    "zh": (
        "遮荫对山坡咖啡园产量的影响",
        "本文测量了遮荫对二十个山坡咖啡园产量的影响，历时三个收获季。高大的树木降低了土壤温度，并且推迟了咖啡豆的成熟。",
        ("咖啡种植", "遮荫树", "土壤湿度"),
        "1 引言",
        "咖啡在山区的坡地上已经种植了两个世纪，当地的家庭保留森林中的树木，以保护植株不受日晒雨淋。近年来许多人砍伐了这些树木。",
    ),
    "ja": (
        "日陰が斜面のコーヒー農園の収量に与える影響",
        "本研究では，二十の斜面のコーヒー農園で日陰が収量に与える影響を三回の収穫にわたって測定した．高い樹木は土壌の温度を下げ，豆の成熟を遅らせる．",
        ("コーヒー栽培", "日陰樹", "土壌水分"),
        "1．はじめに",
        "コーヒーは二世紀前から山の斜面で栽培されており，農家は日差しと雨から苗を守るために森の樹木を残してきた．近年は多くが伐採されている．",
    ),
}
STYLES = [
    ("zh", "摘　要：", "关键词：", "；", ""),
    ("zh", "【摘要】", "【关键词】", "，", "　中图分类号：S571"),
    ("zh", "摘要　", "关键词　", " ", ""),
    ("ja", "あらまし　", "キーワード　", "，", ""),
    ("ja", "概要：", "キーワード：", "、", ""),
]


def paragraphs(style, sample):
    lang, abstract_label, keywords_label, separator, trailer = style
    title, abstract, keywords, heading, body = PAPERS[lang]
    own = [abstract_label + abstract, keywords_label + separator.join(keywords) + trailer]
    english = [sample.title["en"], f"Abstract: {sample.abstract['en']}", f"Key words：{sample.lists['en']}"]
    return [title, *own, *english, heading, body, body]


def wrapped(paragraph, width):
    if paragraph.replace("：", "").isascii():
        return textwrap.wrap(paragraph, 2 * width)
    return re.findall(f".{{1,{width}}}[。．]?", paragraph)  # A full stop hangs, and never starts a line.


def check(paper, lang, sample):
    title, abstract, keywords, _, body = PAPERS[lang]
    assert (paper.lang, paper.title) == (lang, {lang: title, "en": sample.title["en"]})
    assert paper.abstract == {lang: abstract, "en": sample.abstract["en"]}
    assert paper.keywords == {lang: keywords, "en": sample.keywords["en"]}
    assert body in paper.text


@pytest.mark.parametrize("width", [36, 500])
@pytest.mark.parametrize("style", STYLES, ids=range(len(STYLES)))
def test_text_gives_its_front_matter_and_its_lines_join_without_spaces(style, width, sample, paper_in):
    lines = [line for paragraph in paragraphs(style, sample) for line in wrapped(paragraph, width)]
    check(paper_in(text, "\n".join(lines)), style[0], sample)


@pytest.mark.parametrize("style", STYLES, ids=range(len(STYLES)))
def test_a_pdf_does_too(style, sample, printer, paper_in):
    registerFont(UnicodeCIDFont(font := {"zh": "STSong-Light", "ja": "HeiseiMin-W3"}[style[0]]))
    for number, paragraph in enumerate(paragraphs(style, sample)):
        printer.canvas.setFont(font, size := 14 if number in (0, 3) else 10)
        for line in wrapped(paragraph, 36):
            printer.y += 1.4 * size
            printer.canvas.drawString(60, 800 - printer.y, line)
        printer.y += 10
    check(paper_in(pdf, printer.data()), style[0], sample)
