"""One column of a table, and what its values are like."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import zip_longest

from umpire.roster.formats.sheet import DATE_MARK
from umpire.roster.headings import Heading, read_heading
from umpire.roster.tables import Table, digest, filled
from umpire.roster.values import is_ditto
from umpire.roster.words import NOTHING, answer, words_in

_VALUES_SAMPLED = 40
_EXAMPLES = 3


@dataclass(eq=False)
class Column:
    place: int
    key: str
    """Its heading, or its letter if it has none."""
    id: str
    """What is remembered of it goes by this, which a change of case or punctuation leaves alone."""
    title: str
    cells: Sequence[str]

    @cached_property
    def heading(self) -> Heading:
        return read_heading(self.title)

    @cached_property
    def values(self) -> list[str]:
        return list(filter(None, map(str.strip, self.cells)))

    @cached_property
    def distinct(self) -> list[str]:
        return list(dict.fromkeys(self.values))

    @cached_property
    def sample(self) -> list[str]:
        """Values from the whole length of the column, without those that say nothing."""
        spread = self.values[:: len(self.values) // _VALUES_SAMPLED + 1]
        return [value for value in spread if value.lower() not in NOTHING and not is_ditto(value)]

    @cached_property
    def is_ticks(self) -> bool:
        return self.share(answer) > 0.5 and not any(value.isdecimal() and int(value[:9]) > 1 for value in self.sample)

    @property
    def examples(self) -> list[str]:
        return [value.lstrip(DATE_MARK)[:60] for value in self.distinct[:_EXAMPLES]]

    @property
    def variety(self) -> float:
        """1 if no value repeats."""
        return len(self.distinct) / max(len(self.values), 1)

    def share(self, fits: Callable[[str], object]) -> float:
        return sum(bool(fits(value)) for value in self.sample) / max(len(self.sample), 1)

    def strength(self, field: str) -> int:
        return self.heading.fields.get(field, 0)

    def overlaps(self, other: "Column") -> bool:
        """Whether some row fills both, and differently."""
        return any(
            one != two and one.strip().lower() not in NOTHING and two.strip().lower() not in NOTHING
            for one, two in zip(self.cells, other.cells, strict=True)
        )


def columns_of(table: Table) -> list[Column]:
    """Rows of one cell may be headings of sections, so they are left out where there are fuller rows."""
    full = [row.cells for row in table.rows if len(row.cells) - row.cells.count("") > 1]
    body = full or [row.cells for row in table.rows if filled(row)]
    by_place = [cells[1:] for cells in zip_longest(table.titles, *body, fillvalue="")]
    titles = [*table.titles, *[""] * (len(by_place) - len(table.titles))]
    keys = table.column_keys(len(by_place))
    return [
        # A letter means the same column only under the same headings.
        Column(place, key, column_id(key) if title else digest([key, table.signature]), title, cells)
        for place, (key, title, cells) in enumerate(zip(keys, titles, by_place, strict=True))
    ]


def column_id(key: str) -> str:
    return digest(words_in(key.replace("#", " number ")) or [key])
