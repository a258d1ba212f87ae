"""The commands that draw on the skills: practice, test and follow-up."""

import argparse
import json
import sys
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from .. import folders
from ..printing.document import Document
from ..printing.settings import PAPERS, PrintSettings
from ..text.checks import Refusal
from ..text.wording import listed

if TYPE_CHECKING:  # the course is slow to import, and the other commands do not need it
    from ..course.practice.sets import PracticeSet
    from ..course.printouts import Printouts
    from ..course.skills.skill import SkillQuestion

    AskedSet = tuple[int, list[SkillQuestion]]  # a set's number, and its questions


def add_commands(commands: Any) -> None:
    """Add the three to the command line."""
    practice = commands.add_parser("practice", help="practice sheets and starters, with keys")
    practice.add_argument("--skills", metavar="A,B", help="the skills, by the names that --list gives")
    practice.add_argument("--lesson", metavar="N", help="this lesson's skills")
    practice.add_argument("--level", help="first, core or stretch, or several with commas between")
    practice.add_argument("--each", metavar="N", help="how many questions on each skill")
    practice.add_argument("--set", metavar="N", help="the number on an earlier sheet, to have it again")
    practice.add_argument("--pupils", metavar="N", help="a different set for each of so many pupils")
    practice.add_argument("--dense", action="store_true", help="leave out the boxes for working")
    practice.add_argument(
        "--starter", action="store_true", help="five minutes on the lessons before --lesson"
    )
    practice.add_argument("--route", help="primary, middle or older: which lessons a starter goes back to")
    practice.add_argument("--list", action="store_true", help="name the skills")
    practice.add_argument("--json", action="store_true", help="print the skills or the questions as JSON")
    practice.set_defaults(run=_practice)

    test = commands.add_parser("test", help="a route's test, its mark scheme and its marks workbook")
    test.add_argument("--route", required=True, help="primary, middle or older")
    test.add_argument("--tier", default="", help="the older route's paper: foundation or higher (higher)")
    test.add_argument("--version", default="A,B", metavar="C,D", help="any letters or numbers (A,B)")
    test.set_defaults(run=_test)

    after = commands.add_parser("follow-up", help="a sheet for each pupil, from the marks workbook")
    after.add_argument("file", type=Path, metavar="MARKS.xlsx")
    after.add_argument("--set", default="1", metavar="N", help="another number gives other questions (1)")
    after.set_defaults(run=_follow_up)

    for command in (practice, test, after):
        command.add_argument("--out", type=Path, required=command is not practice, metavar="DIR")
        command.add_argument("--paper", choices=PAPERS, default="a4")
        command.add_argument("--editable", action="store_true", help="Word files, and not PDFs")
        command.add_argument("--large", action="store_true", help="large print")


def _parts(typed: str) -> list[str]:
    return [part.strip() for part in typed.split(",") if part.strip()]


def _write(args: argparse.Namespace, documents: Mapping[str, Document], **more: bytes) -> None:
    """Write the PDFs and any other files. One that is there already is never written over."""
    from ..printing.build import build

    def show_progress(share_done: float) -> None:
        if sys.stderr.isatty():
            print(
                f"{share_done:.0%} done. Ctrl+C stops it.",
                end="\n" if share_done == 1 else "\r",
                file=sys.stderr,
            )

    settings = PrintSettings(args.paper, large=args.large, editable=args.editable)
    pdfs, warnings = build(documents, settings, show_progress)
    names = [folders.write(args.out / name, file, replace=False).name for name, file in (pdfs | more).items()]
    for warning in warnings:
        print(warning, file=sys.stderr)
    print(f"Wrote {listed(names)} to {args.out}", file=sys.stderr if getattr(args, "json", False) else None)


def _list(as_json: bool) -> None:
    from ..course.lessons import first_taught
    from ..course.skills import SKILLS
    from ..course.skills.skill import LEVELS

    skills = [
        {
            "name": name,
            "title": skill.title,
            "lesson": first_taught(name).number,
            "levels": [level.split()[0].lower() for level in LEVELS.values()],
        }
        for name, skill in SKILLS.items()
    ]
    lines = (f"{one['name']:21}lesson {one['lesson']:<4}{one['title']}" for one in skills)
    print(json.dumps(skills, indent=2) if as_json else "\n".join(lines))


def _starter(args: argparse.Namespace, number: int) -> tuple[list["AskedSet"], "Printouts"]:
    from ..course.lessons import periods_named
    from ..course.practice.warm_up import warm_up
    from ..course.printouts import warm_up_printouts
    from ..course.routes import route_named, route_through

    if args.lesson is None or args.skills or args.level or args.each or args.pupils:
        raise Refusal("A starter takes --lesson N, and chooses its own skills and levels for one sheet.")
    lesson = periods_named(args.lesson)[0]
    route = route_through(lesson, route_named(args.route).name if args.route else "")
    return [(number, warm_up(lesson, route, number))], warm_up_printouts(lesson, route, number)


def _practice_set(args: argparse.Namespace, number: int) -> "PracticeSet":
    """It has the skills that are named and the lesson's, or with neither, every skill."""
    from ..course.lessons import periods_named
    from ..course.practice.sets import PracticeSet, levels_for, skills_of
    from ..course.skills import SKILLS, skill_named
    from ..course.skills.skill import LEVELS, level_named

    skills, levels = [skill_named(name) for name in _parts(args.skills or "")], tuple(LEVELS)
    if args.lesson is not None:
        periods = periods_named(args.lesson)
        skills += [skill for period in periods for skill in skills_of(period)]
        levels = levels_for(periods[-1].ages)
    elif args.skills is None:
        skills = list(SKILLS.values())
    if args.level is not None:
        levels = tuple(map(level_named, _parts(args.level)))
    return PracticeSet(skills, levels, number, args.each)


def _sheets(args: argparse.Namespace, number: int) -> tuple[Iterable["AskedSet"], "Printouts"]:
    from ..course.printouts import practice_printouts

    practice = _practice_set(args, number)
    asked = ((one.number, one.questions()) for one in practice.one_each(args.pupils or 1))
    return asked, practice_printouts(practice, args.dense, args.pupils)


def _practice(args: argparse.Namespace) -> None:
    if args.list:
        _list(args.json)
        return
    from ..course.practice.pages import as_data
    from ..course.practice.sets import new_set_number, set_number

    if not (args.out or args.json):
        raise Refusal("Say where the sheet should go, as in --out practice. To name the skills, use --list.")
    number = new_set_number() if args.set is None else set_number(args.set)
    asked, printouts = _starter(args, number) if args.starter else _sheets(args, number)
    if args.json:
        print(
            json.dumps([{"set": n, **as_data(one)} for n, questions in asked for one in questions], indent=2)
        )
    if args.out:
        _write(args, {name: printout.write() for name, printout in printouts.items()})


def _test(args: argparse.Namespace) -> None:
    from ..course.printouts import assessment_printouts
    from ..course.routes import route_named
    from ..course.unit.assessment import check_apart, version_named
    from ..course.unit.marks_workbook import marks_file, marks_workbook
    from ..lab.page import FILE_NAME

    test, versions = (
        route_named(args.route).test(args.tier),
        list(map(version_named, _parts(args.version) or [""])),
    )
    check_apart(test, versions)
    pages = (page for version in versions for page in assessment_printouts(test, version).items())
    lab = folders.shipped("worksheets") / FILE_NAME
    workbook = {marks_file(test): marks_workbook(test, lab.as_uri())}
    _write(args, {name: page.write() for name, page in pages}, **workbook)


def _follow_up(args: argparse.Namespace) -> None:
    from ..course.practice.sets import set_number
    from ..course.unit.follow_up import follow_up

    try:
        content = args.file.read_bytes()
    except OSError as error:
        raise Refusal(
            f"{args.file} could not be read ({error.strerror}). Check its name and folder."
        ) from error
    made = follow_up(content, set_number(args.set))
    _write(args, {"follow-up": made.pages, "follow-up-key": made.key})
    print(made.summary)
