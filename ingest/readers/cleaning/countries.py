"""A country as a source names it, as an ISO 3166 code."""

from functools import cache

from iso3166 import countries

from ....language.text import fold

# What PubMed and the Web of Science write where ISO 3166 has another name.
_OTHER_NAMES = {
    "england": "GB",
    "scotland": "GB",
    "wales": "GB",
    "northern ireland": "GB",
    "uk": "GB",
    "united kingdom": "GB",
    "united states": "US",
    "czech republic": "CZ",
    "korea": "KR",
    "south korea": "KR",
    "vietnam": "VN",
    "peoples r china": "CN",
    "china (republic : 1949- )": "TW",
    "korea (south)": "KR",
    "russia": "RU",
    "russia (federation)": "RU",
    "turkey": "TR",
}


def country_code(country: str) -> str:
    """The two-letter code for "mx", "MEX" or "Mexico", or "" for what is no country."""
    name = fold(country).strip(" .")
    found = None if name.isdigit() else countries.get(name, None)
    return found.alpha2 if found else _short_names().get(name, "")


@cache
def _short_names() -> dict[str, str]:
    """ISO 3166 says "Bolivia, Plurinational State of"."""
    return {fold(country.name.partition(",")[0]): country.alpha2 for country in countries} | _OTHER_NAMES
