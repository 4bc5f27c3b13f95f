from termclue.app.cli.output import columns, pad, shorten, wrap


def test_han_takes_two_columns_and_an_accent_none():
    assert [columns(text) for text in ("BP网络", "re\u0301d", "신경망")] == [6, 3, 6]
    assert pad("网络", 6) == "网络  "


def test_lines_break_among_han_but_not_before_a_stop_or_inside_a_word():
    assert wrap("神经网络。很好 neural nets", 8) == ["神经网", "络。很好", "neural", "nets"]


def test_a_long_title_keeps_its_start():
    assert shorten("神经网络的结构", 10) == "神经网络 …"
    assert shorten("神经网络", 10) == "神经网络"
