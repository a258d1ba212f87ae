"""The Word and PowerPoint files, read back. They are laid out by LibreOffice where it is installed."""

import io
import re
import shutil
import subprocess
import zipfile
from functools import cache

import docx
import pptx
import pytest
from docx.enum.section import WD_SECTION_START

from dicesports import Hockey
from dicesports.cli import main
from dicesports.course.editable import editable_set, lesson_slides
from dicesports.course.lessons import PERIODS
from dicesports.course.printouts import class_set
from dicesports.course.ready_made import ready_to_edit
from dicesports.folders import shipped
from dicesports.printing import blocks as b
from dicesports.printing.build import build
from dicesports.printing.document import Document
from dicesports.printing.settings import PrintSettings
from tests.printing.test_printing import pages

each_lesson = pytest.mark.parametrize("lesson", PERIODS.values(), ids=lambda lesson: lesson.label)


def ready(lesson, ending):
    return shipped("worksheets") / "lessons" / lesson.notebook / f"{lesson.notebook}.{ending}"


def unzipped(content):
    with zipfile.ZipFile(io.BytesIO(content)) as file:
        return {name: file.read(name) for name in file.namelist() if "/media/" not in name}


def words_in(element):
    """With each of Word's fractions as 1/6."""
    parts = element.xpath(".//w:t | .//m:t | .//m:den")
    return "".join("/" if part.tag.endswith("den") else part.text or "" for part in parts)


@cache
def slides_of(path):
    return [
        (
            slide.shapes.title.text,
            slide.placeholders[list(slide.placeholders)[1].placeholder_format.idx].text,
            slide,
        )
        for slide in pptx.Presentation(path).slides
    ]


def test_the_ready_made_files_match_their_sources():
    made, top = ready_to_edit(), shipped("worksheets")
    assert {top / name for name in made} == {*top.rglob("*.docx"), *top.rglob("*.pptx")}
    index = (top / "README.md").read_text(encoding="utf-8")
    for name, content in made.items():
        assert unzipped((top / name).read_bytes()) == unzipped(content), f"{name}: run tools/refresh.py"
        assert f"({name})" in index


@each_lesson
def test_a_word_file_has_every_question_as_numbered_text_and_words_for_every_picture(lesson):
    file, printouts = docx.Document(ready(lesson, "docx")), class_set(PrintSettings())[0]
    body = file.element.body
    numbered = [
        words_in(one) for one in body.xpath(".//w:p[w:pPr/w:numPr][w:pPr/w:pStyle/@w:val='Question']")
    ]
    for kind in ("sheet", "support", "practice", "key"):
        for block in (
            block for side in printouts[f"{lesson.notebook}-{kind}"].write().sides for block in side
        ):
            if isinstance(block, b.Numbered):
                assert re.sub("[⚀-⚅❶-❻☐]", "", block.text) in numbered
    titles = [one.text for one in file.paragraphs if one.style.name == "Heading 1"]
    assert titles[0].startswith(f"Lesson {lesson.label} plan") and f"Practice {lesson.label}" in titles
    assert body.xpath(".//m:f") and all(len(one.get("descr")) > 10 for one in body.xpath(".//wp:docPr"))


@each_lesson
def test_the_slides_follow_the_plan_with_its_words_in_the_notes_and_a_link_to_pool(lesson):
    slides, plan = slides_of(ready(lesson, "pptx")), lesson.paper(lesson.rules, 30).plan
    names = [step.name.rstrip("?") for step in plan.steps]
    shown = dict.fromkeys(title.partition(":")[0].rstrip("?") for title, _, _ in slides)
    assert [name for name in shown if name in names] == names
    notes = " ".join(slide.notes_slide.notes_text_frame.text for *_, slide in slides)
    assert all(words in notes for words in (*(step.happens for step in plan.steps), *plan.say))
    links = {link.target_ref for *_, slide in slides for link in slide.part.rels.values() if link.is_external}
    assert f"../../dice-lab.html#class/{lesson.key}/{'bars' if lesson.period == 'b' else 'pool'}" in links
    for n, (title, words, slide) in enumerate(slides):
        assert words and all(one.get("descr") for one in slide.element.xpath(".//p:pic//p:cNvPr"))
        assert not title.endswith(("the answer", "the answers")) or title.startswith(slides[n - 1][0])


def test_an_answer_is_on_the_slide_after_its_question():
    slides = {title: words for title, words, _ in slides_of(ready(PERIODS["10"], "pptx"))}
    assert "1/6" not in slides["Work it out: question 5"]
    assert "2/4 × 1/3 = 2/12 = 1/6" in slides["Work it out: question 5: the answer"]


def test_the_slides_have_what_a_class_watches_on_the_board():
    def tables(label):
        shapes = (shape for *_, slide in slides_of(ready(PERIODS[label], "pptx")) for shape in slide.shapes)
        return [
            [[cell.text for cell in row.cells] for row in one.table.rows] for one in shapes if one.has_table
        ]

    def said(label):
        return [words for _, words, _ in slides_of(ready(PERIODS[label], "pptx"))]

    (long_run,) = (rows[1:] for rows in tables("4") if rows[0][:2] == ["Rolls", "Sixes"])
    for rolls, sixes, share in ([float(cell.replace(",", "")) for cell in row] for row in long_run):
        assert share == pytest.approx(sixes / rolls, abs=0.0005)
    assert (rolls, share) == (1_000_000, pytest.approx(1 / 6, abs=0.002))
    assert any("shows 6 half the time" in words for words in said("4"))
    assert any("NHL 2018-19 season. The diamonds" in words for words in said("8"))
    assert any("1/6 of 1/6 is 1/6 × 1/6 = 1/36" in words for words in said("3a"))
    assert any("a fraction of a fraction" in words for words in said("3a"))


def test_they_follow_the_rules_the_length_and_the_practice_set(tmp_path):
    options = [
        "print",
        "--editable",
        "--out",
        str(tmp_path),
        "--lesson",
        "1",
        "--rushes",
        "5",
        "--minutes",
        "40",
    ]
    assert main(options) == main([*options, "--set", "7"]) == 0
    first, second = (words_in(docx.Document(path).element.body) for path in sorted(tmp_path.glob("*.docx")))
    assert "Each team has 15 rushes" in first and "The lesson: 40 minutes" in first
    assert ("Practice set 7" in first) == ("Practice set 7" in second) is False and first != second
    slides = slides_of(tmp_path / "01-match-day.pptx")
    assert "has 15 rushes" in str([words for _, words, _ in slides]) and "Starter" not in str(slides)
    assert "short game" in (tmp_path / "dice-lab.html").read_text(encoding="utf-8")


def test_a_users_words_stay_words():
    name = "<w:b/> **1/2** & ___"
    settings, rules = PrintSettings(class_name=name, editable=True), Hockey(chart={7: (name, 5), 3: 4})
    files = editable_set(settings, {"hockey": {"chart": {7: (name, 5), 3: 4}}}, "lab.html", [PERIODS["3a"]])
    file = docx.Document(io.BytesIO(files["03-chance-of-a-goal.docx"]))
    assert name in file.sections[0].footer.paragraphs[0].text and name in words_in(file.element.body)
    (deck,) = lesson_slides(PERIODS["3a"], rules, settings, "lab.html").values()
    assert any(name in words for _, words, _ in slides_of(io.BytesIO(deck)))


def test_every_other_page_can_be_made_in_word():
    settings = PrintSettings(editable=True, large=True)
    wanted = {
        name: page.write()
        for name, page in class_set(settings)[0].items()
        if not re.match(r"\d|test|work|re", name)
    }
    for name, content in build(wanted, settings)[0].items():
        assert (
            docx.Document(io.BytesIO(content)).paragraphs[0].text == wanted[name.removesuffix(".docx")].title
        )


def test_a_mark_scheme_never_starts_on_the_back_of_the_test():
    for path in ("test-older-a.docx", "test-primary-b.docx"):
        _, scheme = docx.Document(shipped("worksheets") / "tests" / path).sections
        assert scheme.start_type == WD_SECTION_START.ODD_PAGE


def test_when_a_question_is_cut_the_rest_are_numbered_again(tmp_path):
    if not shutil.which("soffice"):
        pytest.skip("LibreOffice is not installed.")
    settings = PrintSettings(editable=True)
    sheet = class_set(settings)[0]["10-the-cup-draw-sheet"].write()
    file = docx.Document(io.BytesIO(build({"sheet": sheet}, settings)[0]["sheet.docx"]))
    (cut,) = [one for one in file.paragraphs if one.text.startswith("Four clubs")]
    file.element.body.remove(cut._p)
    file.save(tmp_path / "sheet.docx")
    command = [
        "soffice",
        f"-env:UserInstallation={tmp_path.as_uri()}/own",
        "--headless",
        "--convert-to",
        "pdf",
    ]
    subprocess.run([*command, "sheet.docx"], cwd=tmp_path, check=True, capture_output=True)
    front, back = pages((tmp_path / "sheet.pdf").read_bytes())
    assert "1 Draw the first match" in front and "8 Is Noor right?" in back


@pytest.mark.parametrize(("paper", "millimetres"), [("a4", (210, 297)), ("letter", (216, 279))])
def test_a_word_file_is_on_the_paper_that_was_chosen_and_keeps_a_fractions_index(paper, millimetres):
    document = Document("Powers", [[b.Text("It is (47/54)²⁴, or about 10⁻².")]])
    content = build({"a": document}, PrintSettings(paper, editable=True))[0]["a.docx"]
    file = docx.Document(io.BytesIO(content))
    assert (round(file.sections[0].page_width.mm), round(file.sections[0].page_height.mm)) == millimetres
    parts = (f".//m:sSup/{part}//m:t/text()" for part in ("m:e//m:num", "m:e//m:den", "m:sup"))
    assert [file.element.body.xpath(path) for path in parts] == [["47"], ["54"], ["24"]]
    assert [run.text for run in file.paragraphs[-1].runs if run.font.superscript] == ["−2"]
