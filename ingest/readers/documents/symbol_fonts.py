"""Symbol and dingbat fonts mapped to Unicode: in Symbol, "m" is μ and code B1 is ±."""

# Adobe's Symbol encoding from code 20, and from A0. The pieces of tall brackets are spaces here.
_LOW = " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼"
_HIGH = "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…  ↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑           ⟩∫"
_SYMBOL = dict(enumerate(_LOW, 0x20)) | dict(enumerate(_HIGH.ljust(0x60), 0xA0))
_WINGDINGS = {0x20: " ", 0xDF: "←", 0xE0: "→", 0xE7: "←", 0xE8: "→", 0xFB: "✗", 0xFC: "✓"}
_PRIVATE = 0xF000  # Word processors store the codes of such fonts from here on.


def is_symbol_font(font: str) -> bool:
    """Whether a font draws other characters than its codes say."""
    return font.lower().startswith(("wingdings", "webdings")) or font.lower() in ("symbol", "symbolmt", "symbol mt")


def shown_in(font: str, text: str) -> str:
    """The characters that a font draws for a text, one for each. A dingbat with no meaning here becomes a bullet."""
    if not is_symbol_font(font):
        return text
    table = _SYMBOL if font.lower().startswith("symbol") else _WINGDINGS
    codes = (code - _PRIVATE if _PRIVATE <= code <= _PRIVATE + 0xFF else code for code in map(ord, text))
    return "".join(table.get(code, "•") if 0x20 <= code <= 0xFF else chr(code) for code in codes)
