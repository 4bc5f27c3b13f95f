"""The journals, countries and years whose usage a look-up can prefer, each with its field query."""

from dataclasses import dataclass

from babel import Locale

from ....store.protocol import Store
from ....store.query import And
from ....store.query.syntax import quoted
from .memories import collapsed
from .search import largest_first


@dataclass(frozen=True)
class Preference:
    """A value to pick. `query` is what to give as `prefer`; several may be joined with OR or AND."""

    label: str
    query: str
    papers: int


@dataclass(frozen=True)
class Preferences:
    """Journals and countries, the largest first; and for each year the papers since then, the latest first."""

    journals: tuple[Preference, ...]
    countries: tuple[Preference, ...]
    years: tuple[Preference, ...]


def preferences(store: Store) -> Preferences:
    """The values that the papers have."""
    [found], names = store.facets([collapsed(store, And(()))]), Locale("en").territories
    journals, countries, years = largest_first(found.sources), largest_first(found.countries), found.years
    return Preferences(
        tuple(Preference(name, f"journal:{quoted(name)}", count) for name, count in journals.items()),
        tuple(Preference(names.get(code, code), f"country:{quoted(code)}", count) for code, count in countries.items()),
        tuple(
            Preference(f"Since {first}", f"year:>={first}", sum(years[year] for year in years if year >= first))
            for first in sorted(years, reverse=True)
        ),
    )
