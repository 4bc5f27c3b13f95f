"""Country names and addresses as ISO 3166 codes."""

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


def country_in(address: str) -> str:
    """The code of the country that ends a postal address, as in "Madrid, Spain." or "Austin, TX 78712 USA"."""
    last = address.rpartition(",")[2].strip(" .")
    return "US" if last.endswith(" USA") else country_code(last) if len(last) > 2 else ""


@cache
def _short_names() -> dict[str, str]:
    """Codes by everyday name: "Bolivia", where ISO 3166 says "Bolivia, Plurinational State of"."""
    return {fold(country.name.partition(",")[0]): country.alpha2 for country in countries} | _OTHER_NAMES
