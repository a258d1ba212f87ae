"""What the PDFs say, read back from the PDFs."""

import io
import re
from functools import cache

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from pypdf import PdfReader

from dicesports import Football, Hockey, Results
from dicesports.course.experiments.experiment import Goals
from dicesports.course.printouts import class_set, starter_printouts
from dicesports.course.ready_made import pdf_path, ready_made
from dicesports.folders import shipped
from dicesports.printing import build as building
from dicesports.printing.build import build
from dicesports.printing.document import Document
from dicesports.printing.settings import PrintSettings

EVERYTHING = Hockey(20, 5, True, True, (3, 0), {2: 1, 3: 2, 5: 3, 6: 4, 8: 5, 9: 6}, True, True, True)


def pages(pdf):
    return [
        re.sub(r"\s*/\s*", "/", " ".join(page.extract_text().split()))
        for page in PdfReader(io.BytesIO(pdf)).pages
    ]


def pdfs_of(printouts, settings):
    return build({name: printout.write() for name, printout in printouts.items()}, settings)


def changes(*rules):
    return {r.game: {keyword: getattr(r, keyword) for keyword in r.options()} for r in rules}


def one_pdf(name, *rules, results=None, **options):
    settings = PrintSettings(**options)
    printouts = (
        starter_printouts(Goals(*rules), [results]) if results else class_set(settings, changes(*rules))[0]
    )
    pdfs, warnings = pdfs_of({name: printouts[name]}, settings)
    return pdfs[f"{name}.pdf"], warnings


def text(name, *rules, **options):
    return " ".join(pages(one_pdf(name, *rules, **options)[0]))


@cache
def whole_set():
    return pdfs_of(class_set(settings := PrintSettings())[0], settings)[0]


def drawn_on(pdf):
    """Each page's instructions for drawing."""
    contents = (page.get_contents() for page in PdfReader(io.BytesIO(pdf)).pages)
    return [b"" if drawn is None else drawn.get_data() for drawn in contents]


SIDES = {
    "sheet": 2,
    "support": 2,
    "plan": 2,
    "glossary": 2,
    "reteach": 64,
    "check-older": 2,
}  # and otherwise 1
BOOKS = ("guide", "workbook", "reteach-key")  # how their names start
RUN_ON = {"key": 7, "practice": 4, "a": 4, "b": 4}  # at most


def assert_page_counts(pdfs):
    for name, pdf in pdfs.items():
        stem, count = name.removesuffix(".pdf"), len(PdfReader(io.BytesIO(pdf)).pages)
        kind = stem if stem in SIDES else stem.split("-")[-1]
        if not name.startswith(BOOKS):
            assert count <= RUN_ON[kind] if kind in RUN_ON else count == SIDES.get(kind, 1), name


def test_the_ready_made_files_are_under_25_mb():
    assert 10**6 < sum(path.stat().st_size for path in shipped("worksheets").rglob("*")) < 25 * 10**6


def test_the_committed_pdfs_match_their_sources():
    top, settings = shipped("worksheets"), PrintSettings()
    for name, printout in ready_made(settings).items():
        pdf = whole_set().get(f"{name}.pdf") or pdfs_of({name: printout}, settings)[0][f"{name}.pdf"]
        committed = (top / pdf_path(name, "a4")).read_bytes()
        same = drawn_on(committed) == drawn_on(pdf) or pages(committed) == pages(pdf)  # reading words is slow
        assert same, f"{name} is out of date: run tools/refresh.py"
    assert_page_counts(whole_set())


@pytest.mark.parametrize(("paper", "width"), [("a4", 595), ("letter", 612)])
def test_every_pdf_is_there_on_each_paper_and_is_in_the_index(paper, width):
    top = shipped("worksheets")
    paths = [pdf_path(name, paper) for name in ready_made(PrintSettings(paper))]
    assert set(top.rglob(f"*-{paper}.pdf")) == {top / path for path in paths}
    assert all(f"({path})" in (top / "README.md").read_text(encoding="utf-8") for path in paths)
    boxes = (PdfReader(top / path).pages[0].mediabox for path in paths)
    assert {round(min(box.width, box.height)) for box in boxes} == {width}


def test_a_plan_for_one_length_has_only_its_minutes_and_says_what_to_leave_out():
    plan = text("01-match-day-plan", minutes=40)
    assert "The lesson: 40 minutes" in plan and "Pairs – Leave this out." in plan and "Play 10 Pairs" in plan


def test_every_pdf_is_tagged_with_alt_text_and_in_black_and_white():
    def elements(node):
        node = node.get_object()
        if isinstance(node, list):
            for child in node:
                yield from elements(child)
        elif isinstance(node, dict):
            yield node
            yield from elements(node["/K"]) if "/K" in node else ()

    figures = []
    for pdf in (pdf for name, pdf in whole_set().items() if not name.startswith(BOOKS)):
        reader = PdfReader(io.BytesIO(pdf))
        figures += [
            node for node in elements(reader.root_object["/StructTreeRoot"]) if node.get("/S") == "/Figure"
        ]
        colours = re.findall(rb"((?:[\d.]+ )+)(?:scn|SCN|rg|RG)\b", b"\n".join(drawn_on(pdf)))
        assert colours and all(len(set(colour.split())) == 1 for colour in colours)
    assert len(figures) > 8 and all(len(figure["/Alt"]) > 15 for figure in figures)


@pytest.mark.parametrize(
    ("name", "rules", "figures"),
    [
        ("01-match-day", Hockey(), ["7/54", "1.1 3.8 6.6 7.2 5.6", "3.11"]),
        ("01-match-day", Hockey(rushes=5), ["7/54", "mean is 1.94"]),
        ("01-match-day", Hockey(penalties=True), ["14/99", "3.39"]),
        ("02-two-dice", Hockey(), ["6/36 = 1/6", "3/36 = 1/12"]),
        ("03-chance-of-a-goal", Hockey(), ["1/6 × 1/6 = 1/36", "1/18 × 1/2 = 1/36", "1 goal out of 36"]),
        ("03b-the-whole-tree", Hockey(), ["6/36 × 1/6 = 6/216", "28/216 = 7/54", "28/9", "1 in 28"]),
        ("03b-the-whole-tree", Hockey(penalties=True), ["28/198 = 14/99", "112/33"]),
        (
            "03b-the-whole-tree",
            Hockey(rushes=5, chart={2: 1, 8: 3}),
            ["5/36 × 4/6 = 20/216", "13/108", "65/36"],
        ),
        ("04-luck-or-loaded", Hockey(), ["about 46%"]),
        ("05-dice-football", Football(home_advantage=True), ["19/36", "8/36 = 2/9", "9/36 = 1/4"]),
        ("05-dice-football", Football(tactics=True), ["41/108", "13/54"]),
        ("06-pull-the-goalie", Hockey(), ["58/216 = 29/108", "about 40%", "about 35%", "about 25%"]),
        ("07-tournament-day", Football(), ["1/6 × 600 = 100"]),
        ("06-pull-the-goalie", Hockey(penalties=True), ["58/198 = 29/99"]),
        ("08-design-your-own", Hockey(chart={7: 4}), ["216 = 18", "about 28%"]),
    ],
)
def test_the_key_holds_the_figures_and_the_sheet_does_not(name, rules, figures):
    key, pupils = (
        text(f"{name}-key", rules),
        " ".join(text(f"{name}-{kind}", rules) for kind in ("sheet", "strips", "tickets")),
    )
    for figure in figures:
        assert figure in key and figure not in pupils
    assert "Answer:" not in pupils


def test_page_counts_hold_for_the_longest_rules():
    settings, football = PrintSettings("letter", pupils=37), Football(True, True, 3, extra_time=True)
    printouts = class_set(settings, changes(EVERYTHING, football))[0]
    printouts |= starter_printouts(Goals(EVERYTHING), [EVERYTHING.simulate(9, seed=1)])
    by_the_rules = {
        name: page for name, page in printouts.items() if not name.startswith((*BOOKS, "test", "reteach"))
    }
    assert_page_counts(pdfs_of(by_the_rules, settings)[0])


@settings(max_examples=8)
@example(Hockey(chart={}), Football(), 30)
@example(Hockey(chart=dict.fromkeys(range(2, 13), 1)), Football(), 30)
@given(
    st.builds(
        Hockey,
        st.integers(1, 30),
        st.integers(1, 3),
        st.booleans(),
        chart=st.dictionaries(st.integers(2, 12), st.integers(1, 6)),
    ),
    st.builds(
        Football,
        st.booleans(),
        st.booleans(),
        st.integers(1, 3),
        st.lists(st.integers(-1, 8), min_size=1, max_size=10),
    ),
    st.integers(2, 70),
)
def test_every_page_can_be_written_for_any_rules(hockey, football, pupils):
    for name, printout in class_set(PrintSettings(pupils=pupils), changes(hockey, football))[0].items():
        assert name.startswith("reteach") or all(printout.write().sides)  # which no rules change


def test_the_game_pages_follow_the_rules():
    sheet = text("hockey-scoresheet", Hockey(rushes=5, penalties=True, shootout=False))
    assert "had 5 rushes" in sheet and "4 Penalty Rush again." in sheet and "Shot 1" not in sheet
    assert "Write H, D or A in each square" not in text("05-dice-football-sheet", Football(rolls=3))
    assert "Pair 10 11 12 13 14 15 16 17 18" in text("class-tally", pupils=36)


def test_the_starter_is_about_the_classs_own_numbers():
    results = Results.from_tally(dict(enumerate([1, 4, 8, 7, 6, 2, 1, 1])))
    key = text("starter-key", Hockey(), results=results)
    assert all(words in key for words in ("= 30", "The bar for 2, with 8.", "7/30", "The bar for 2, by 1.4"))
    assert "7/30" not in text("starter", Hockey(), results=results)


def test_large_print_is_large_and_keeps_every_word():
    sizes = set()
    pdf, _ = one_pdf("02-two-dice-sheet", large=True)
    PdfReader(io.BytesIO(pdf)).pages[0].extract_text(
        visitor_text=lambda words, *rest: "Guess" in words and sizes.add(rest[-1])
    )
    assert sizes == {18} and "Is Asha right?" in " ".join(pages(pdf))


def test_large_print_keeps_each_table_on_one_page():
    results = Results.from_tally(dict(enumerate([1, 4, 8, 7, 6, 2, 1, 1])))
    starter = pages(one_pdf("starter", Hockey(), results=results, large=True)[0])
    assert "Ours 1 4 8 7 6 2 1 1 0 Theory" in starter[0]
    assert any(
        "Frequency 0 1 2 3 4 5 6 7 8+" in page for page in pages(one_pdf("class-tally", large=True)[0])
    )


def test_large_print_gives_each_total_a_whole_row_to_tally_in():
    sheet = pages(one_pdf("02-two-dice-sheet", large=True)[0])
    assert any("Total Tally Frequency 2 3 4 5 6 7 8 9 10 11 12" in page for page in sheet)


def sizes_of(words, pdf):
    sizes = set()
    for page in PdfReader(io.BytesIO(pdf)).pages:
        page.extract_text(
            visitor_text=lambda found, *rest: re.search(words, found) and sizes.add(round(rest[-1], 1))
        )
    return sizes


def test_large_print_enlarges_the_bracket():
    assert sizes_of("Leg 1", one_pdf("cup-bracket", large=True)[0]) == {18}


def test_no_sheet_is_shrunk_far_to_fit_the_shorter_paper():
    settings = PrintSettings("letter")
    sheets = {
        name: one for name, one in class_set(settings)[0].items() if name.endswith(("-sheet", "-support"))
    }
    pdfs = pdfs_of(sheets, settings)[0]
    assert_page_counts(pdfs)
    for name, pdf in pdfs.items():
        assert min(sizes_of(r"right\?|Less than|Choose", pdf)) >= 11, name


def test_names_print_as_typed():
    names = ('#panic("x")', "*A* _b_ $c$", "1/2 <d> \\ @e", "Zoë -- ~Ωmega")
    printed = text("league-table", class_name="= 7B // [x]", teams=names)
    assert all(re.sub(r"\s*/\s*", "/", name) in printed for name in (*names, "= 7B // [x]"))


def test_a_letter_that_no_font_has_gives_a_warning():
    pdf, (warning,) = one_pdf("hockey-series", teams=("A\u0378", "B"))
    assert "U+0378" in warning and f"A{building.MISSING}" in pages(pdf)[0]


@pytest.mark.parametrize(("name", "on_its_side"), [("02-two-dice-key", False), ("hockey-scoresheet", True)])
def test_large_print_turns_the_paper_only_for_a_wide_table(name, on_its_side):
    sizes = [page.mediabox for page in PdfReader(io.BytesIO(one_pdf(name, large=True)[0])).pages]
    assert {size.width > size.height for size in sizes} == {on_its_side}


def test_an_unseen_character_in_a_name_does_not_stop_a_pdf():
    pdfs, warnings = build({"one": Document("One", [[]], "about")}, PrintSettings(class_name="7\ufeffB"))
    assert "7B" in PdfReader(io.BytesIO(pdfs["one.pdf"])).pages[0].extract_text() and not warnings
