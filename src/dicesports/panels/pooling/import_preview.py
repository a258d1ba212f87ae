"""An import before it is saved: the tiles as they would be, and the total."""

from collections.abc import Sequence
from dataclasses import replace

from ...course.experiments.report import Reporting
from ...results.entries import HANDS, Entry, Value, describe, pooled
from ...rules.limits import MOST_PAIRS
from ...storage.importing import Clash, Preview
from ...text.table import as_html
from ...text.wording import counted, listed, plural
from ...widgets.panel import paragraph
from .class_reports import ClassReports
from .round_table import RoundTable
from .tiles import Tile

MOST_ROUNDS, MOST_NAMED = 6, 40  # that are drawn; of the pairs or scores in a sentence


def _how_many(report: Reporting, values: Sequence[Value]) -> int:
    return pooled(values, None).teams // 2 if report.kind == "score" else len(values)


def size(report: Reporting, values: Sequence[Value]) -> str:
    """So many games, or reports."""
    return counted(_how_many(report, values), "game" if report.kind == "score" else "report")


def _some(things: Sequence[object]) -> str:
    more = [f"{len(things) - MOST_NAMED:,} more"] if len(things) > MOST_NAMED else []
    return listed([*things[:MOST_NAMED], *more])


def _whose(entry: Entry, who: str) -> str:
    if entry.pair is None:
        return ""
    return "the show of hands " if entry.pair == HANDS else f"{who} {entry.pair}'s "


def would_be_taken_out(entries: Sequence[Entry], who: str) -> str:
    """A sentence that names some results, in the order of their tiles."""
    in_order = sorted(entries, key=lambda entry: (entry.round, entry.pair is None, entry.pair or 0))
    names = [f"{_whose(entry, who)}{describe(entry.value)}" for entry in in_order]
    return f"{counted(len(entries), 'result')} would be taken out: {_some(names)}."


def clash_words(clash: Clash, who: str) -> str:
    """The label of the box that lets a row in."""
    row = clash.row
    whose = "Hands" if row.pair == HANDS else f"{who.capitalize()} {row.pair}"
    when = f", round {row.round}" if row.round > 1 else ""
    return f"{whose}{when}: use the file's {describe(row.value)}, although {clash.why}"


def preview_html(reports: ClassReports, preview: Preview) -> str:
    """The total, anything surprising, and then each round that the file has rows for."""
    report, going = reports.report, {entry.id for entry in preview.removed}
    after = [*(entry for entry in reports.ledger.entries() if entry.id not in going), *preview.added]
    total = size(report, [entry.value for entry in after])
    changes = preview.added or preview.removed
    words = (
        f"Not saved yet. {reports.session.school_class.name} would have {total}."
        if changes
        else f"Nothing changes: {reports.session.school_class.name} has {total}."
    )
    html = paragraph(words, "next") + "".join(
        paragraph(doubt, "missed") for doubt in _doubts(reports, preview)
    )
    for round in preview.rounds[:MOST_ROUNDS]:
        html += paragraph(f"Round {round}", "next") if preview.last_round > 1 else ""
        html += _round_html(reports.table(round), [entry for entry in after if entry.round == round], preview)
    return html


def _doubts(reports: ClassReports, preview: Preview) -> list[str]:
    who, doubts = reports.report.who, []
    pairs = {(row.round, row.pair) for row in preview.added if row.pair is not None}
    if lost := [entry for entry in preview.removed if (entry.round, entry.pair) not in pairs]:
        doubts.append(would_be_taken_out(lost, who))
    if beyond := sorted({pair for _, pair in pairs if pair > reports.reporters}):
        doubts.append(
            f"The class has {counted(reports.reporters, who)}, but the file has"
            f" {plural(who) if beyond[1:] else who} {_some(beyond)}. Check the numbers before you save."
        )
    return doubts


def _round_html(now: RoundTable, entries: list[Entry], preview: Preview) -> str:
    report = now.report
    results = {entry.pair: entry for entry in entries if entry.pair is not None and entry.pair <= MOST_PAIRS}
    extras = [entry for entry in entries if entry.pair is None or entry.pair > MOST_PAIRS]
    was = {e.pair: e for e in preview.removed if e.round == now.round and e.pair is not None}
    table = replace(now, results=results, extras=extras, taken_out=was)
    unsaved = {str(pair) for pair, entry in results.items() if not entry.id} | {"+0"}  # a new row has no id
    emptied = {str(pair): f"was {describe(e.value)}" for pair, e in was.items() if pair not in results}
    tiles = "".join(
        _tile_html(tile._replace(note=emptied.get(tile.key, tile.note)), tile.key in unsaved | emptied.keys())
        for tile in table.tiles()
    )
    values, doubt = [entry.value for entry in entries], ""
    if _how_many(report, values) > now.reporters:
        doubt = f"That would be {size(report, values)} from {counted(now.reporters, report.who)}."
        doubt = paragraph(f"{doubt} Check that none is here twice.", "missed")
    return f'{doubt}<div class="ds-tile-grid ds-preview">{tiles}</div>'


def _tile_html(tile: Tile, is_new: bool) -> str:
    state = "new" if is_new else "saved" if tile.shows else "empty"
    note = tile.note or ("new" if is_new else "")
    name = as_html(f"{tile.name}: {tile.shows or 'no result'}" + (", not saved" if is_new else ""))
    return (
        f'<div class="ds-tile" role="img" aria-label="{name}" data-state="{state}"'
        f' style="--letters: {max(len(tile.shows), 4)}">'
        f"<span>{as_html(tile.name)}</span> <b>{as_html(tile.shows)}</b> <small>{as_html(note)}</small></div>"
    )
