"""The commands that print numbers: odds and compare."""

import argparse
import json
import sys
from fractions import Fraction
from pathlib import Path
from typing import Any

from .. import folders
from ..charts.showing import compare
from ..reading import BadRows, ChooseColumns, ChooseSheet, read_results
from ..reading.forms import ChooseDateOrder
from ..results.comparison import Comparison, bars_table
from ..results.figures import figures
from ..rules import limits
from ..rules.distribution import Distribution
from ..rules.hockey import Hockey
from ..rules.sports import SPORTS
from ..storage.saving import rules_data
from ..text.checks import Refusal
from ..text.display import outcome_label
from ..text.wording import counted
from .rule_flags import add_rule_flags, rules_asked

FLAG_HINTS: dict[type[Refusal], str] = {
    BadRows: "To skip them, add --skip-bad.",
    ChooseColumns: "Give home and away, as in --columns B,C, or a column of scores. Add --tally for a tally.",
    ChooseDateOrder: "Add --day-first or --no-day-first.",
    ChooseSheet: "Use --sheet, as in --sheet 2.",
}


def add_commands(commands: Any) -> None:
    """Add the two to the command line."""
    odds = commands.add_parser("odds", help="exact odds")
    odds.add_argument("game", choices=SPORTS)
    odds.add_argument("--scorelines", action="store_true", help="add the chance of each score")
    odds.add_argument(
        "--plans", action="store_true", help="add each plan for pulling the goalie, however long the game"
    )
    odds.set_defaults(run=_odds)

    results = commands.add_parser("compare", help="results against the theory")
    results.add_argument("file", type=Path, help="text, CSV, xlsx, xls or ods")
    results.add_argument("--game", choices=SPORTS, required=True)
    results.add_argument(
        "--real", action="store_true", help="real sport: accept any score, and give no verdict"
    )
    results.add_argument("--picture", type=Path, metavar="OUT.png", help="save the chart as PNG or PDF")
    results.add_argument(
        "--columns", metavar="B,C", help="home and away columns, or one of scores, by letter or heading"
    )
    results.add_argument("--tally", action="store_true", help="the columns are goals and how many teams")
    results.add_argument("--sheet", type=int, metavar="N", help="which sheet of a workbook")
    results.add_argument("--skip-bad", action="store_true", help="leave out bad rows")
    results.add_argument(
        "--keep-all", action="store_true", help="count every answer to a form, not each pair's latest"
    )
    results.add_argument(
        "--day-first", action=argparse.BooleanOptionalAction, help="a form's 03/04 is 3 April, or is not"
    )
    results.set_defaults(run=_compare)

    for command in (odds, results):
        command.add_argument("--json", action="store_true", help="print JSON")
        add_rule_flags(command)


def _plain(value: object) -> object:
    """A figure as JSON holds it: fractions as text, in full."""
    if isinstance(value, Distribution | dict):
        return {outcome_label(key): _plain(part) for key, part in value.items()}
    return str(value) if isinstance(value, Fraction) else value


def _odds(args: argparse.Namespace) -> None:
    rules = rules_asked(args, args.game)
    wanted = {"scorelines": args.scorelines, "pull_plans": args.plans, "best_pull": args.plans}
    if args.plans and isinstance(rules, Hockey) and rules.rushes > limits.MOST_RUSHES_PULLED:
        last = rules.rushes  # the plans are remembered, so the figures below do not work them out again
        rules.pull_plans(
            lambda plan: print(f"\rTrying plan {plan} of {last}", end="", file=sys.stderr, flush=True)
        )
        print(file=sys.stderr)
    values: dict[str, object] = {}
    text = [rules.title + (f"\nThe odds assume that {rules.assumes}." if rules.assumes else "")]
    for figure in figures(rules):
        if figure.slow and not wanted.get(figure.key):
            continue
        try:
            values[figure.key] = value = figure.work_out()
            text.append(figure.written(value))
        except Refusal as refusal:
            values[figure.key] = None
            text.append(f"{figure.title}: {refusal}")
    sys.set_int_max_str_digits(0)
    print(
        json.dumps(_plain({"rules": rules_data(rules), **values}), indent=2)
        if args.json
        else "\n\n".join(text)
    )


def _compare(args: argparse.Namespace) -> None:
    rules = rules_asked(args, args.game)
    options = {
        name: getattr(args, name)
        for name in ("columns", "tally", "sheet", "skip_bad", "keep_all", "day_first")
    }
    try:
        results = read_results(args.file, None if args.real else rules, **options)
    except tuple(FLAG_HINTS) as refusal:
        raise Refusal(f"{refusal}\n{FLAG_HINTS[type(refusal)]}") from None
    comparison = compare(results, rules, args.real)
    if args.picture:
        _save_picture(comparison, args.picture)
    if args.json:
        report = {
            "games": results.games,
            "goals": results.goals(),
            "open_ended": results.open_ended,
            "mean": results.mean(),
            "regulation": results.regulation(),
            "endings": results.endings(),
            "skipped": results.skipped,
            "notes": results.notes,
            "verdict": comparison.verdict,
            "words": comparison.words,
            "overlap": float(comparison.overlap),
            "beyond": comparison.beyond,
        }
        print(json.dumps(_plain(report), indent=2))
        return
    print(f"{rules.title}. {counted(results.games, 'game')}.", *results.notes, sep="\n")
    print(*(f"Skipped. {row}" for row in results.skipped[:200]), sep="\n")
    print(comparison.table(), end="\n\n")
    if games := sum(results.scores.values()):
        print(bars_table(comparison.result_bars(), games, f"After {rules.full_time}", "Games"), end="\n\n")
        print(bars_table(comparison.ending_bars(), games, "Ending", "Games"), end="\n\n")
    print(comparison.words)


def _save_picture(comparison: Comparison, path: Path) -> None:
    from ..charts.bars import goals_chart
    from ..charts.style import as_file

    kind = path.suffix.lower().removeprefix(".")
    if kind not in ("png", "pdf"):
        raise Refusal("A picture is saved as PNG or PDF. End its name with .png or .pdf.")
    folders.write(path, as_file(goals_chart(comparison), kind))
