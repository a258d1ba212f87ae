"""A class's entries as a spreadsheet that reads back unchanged."""

import csv
import io
from collections import defaultdict
from collections.abc import Sequence

from ..results.entries import HANDS, Entry
from ..results.results import Results
from ..rules.score import Score
from .headings import EXTRA_TALLY, HANDS_UP

Rows = list[list[int | str]]


def rows(entries: Sequence[Entry], fields: Sequence[str] = ()) -> Rows:
    """A row for each entry. Goals have a column each, since a spreadsheet would take 3-2 for a date."""
    if fields:
        counts = [(e.round, e.pair or "", *e.value) for e in entries if isinstance(e.value, tuple)]
        return [["Round", "Number", *fields], *map(list, counts)]
    games: Rows = [["Round", "Pair", "Home goals", "Away goals", "Ending"]]
    games += [
        [e.round, e.pair or "", *e.value.final, e.value.tag] for e in entries if isinstance(e.value, Score)
    ]
    tallies: dict[tuple[int, str], Results] = defaultdict(Results)
    for entry in entries:
        if isinstance(entry.value, Results):
            tallies[entry.round, HANDS_UP if entry.pair == HANDS else ""] += entry.value
    bars: Rows = [
        [*whose, "", "", "", f"{goals} or more" if goals == tally.open_from else goals, teams]
        for whose, tally in tallies.items()
        for goals, teams in tally.goals().items()
    ]
    if not bars:
        return games
    return [[*games[0], *EXTRA_TALLY], *([*game, "", ""] for game in games[1:]), *bars]


def as_csv(table: Rows) -> bytes:
    """The rows as CSV that Excel opens as UTF-8, with nothing that it would take for a formula."""
    text = io.StringIO()
    csv.writer(text).writerows(
        [f"'{cell}" if isinstance(cell, str) and cell.startswith(tuple("=+-@")) else cell for cell in row]
        for row in table
    )
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(table: Rows) -> bytes:
    """The rows as a workbook in which text is always text."""
    from xlsxwriter import Workbook

    file = io.BytesIO()
    with Workbook(file, {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}) as book:
        sheet = book.add_worksheet("Results")
        sheet.set_column(0, len(table[0]), 18)
        for number, row in enumerate(table):
            for column, cell in enumerate(row):
                if cell != "":
                    (sheet.write_string if isinstance(cell, str) else sheet.write_number)(
                        number, column, cell
                    )
    return file.getvalue()
