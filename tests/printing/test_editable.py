"""The Word and PowerPoint files, read back. They are laid out by LibreOffice where it is installed."""

import io
import re
import shutil
import subprocess
import zipfile
from functools import cache
from itertools import groupby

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
            " ".join(slide.element.xpath(".//a:t/text()")),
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
                assert re.sub("[⚀-⚅❶-❻☐]", "", block.text).translate(str.maketrans("²³", "23")) in numbered
    titles = [one.text for one in file.paragraphs if one.style.name == "Heading 1"]
    assert titles[0].startswith(f"Lesson {lesson.label} plan") and f"Practice {lesson.label}" in titles
    assert body.xpath(".//m:f") and all(len(one.get("descr")) > 10 for one in body.xpath(".//wp:docPr"))


@each_lesson
def test_the_slides_are_the_scenes_in_order_with_their_notes_and_the_way_to_the_lab(lesson):
    slides, plan = slides_of(ready(lesson, "pptx")), lesson.paper(lesson.rules, 30).plan
    cues = [cue for step in plan.steps for cue in step.cues]
    titles = [title for title, _ in groupby(title for title, _, _ in slides)]
    assert titles == [lesson.title, *(headline for headline, _ in groupby(cue.headline for cue in cues))]
    notes = " ".join(slide.notes_slide.notes_text_frame.text for *_, slide in slides)
    assert all(note in notes for cue in cues for note in cue.notes)
    assert any(f"start lesson {lesson.label}. Press Teacher, then Vote." in words for _, words, _ in slides)
    assert all(one.get("descr") for *_, slide in slides for one in slide.element.xpath(".//p:pic//p:cNvPr"))


def test_an_answer_comes_on_a_later_slide_than_its_question():
    said = [words for title, words, _ in slides_of(ready(PERIODS["3a"], "pptx")) if "of a fraction" in title]
    assert "It is 1 out of 36" in said[-1] and not any("1 out of 36" in words for words in said[:-1])


@each_lesson
def test_a_deck_is_written_as_keynote_asks_and_reaches_the_lab_with_no_fragment(lesson):
    with zipfile.ZipFile(ready(lesson, "pptx")) as deck:
        about = deck.read("ppt/presentation.xml").decode()
        assert "notesMasterIdLst" in about and "screen4x3" not in about
        assert not [name for name in deck.namelist() if "printerSettings" in name]
        links = "".join(deck.read(name).decode() for name in deck.namelist() if name.endswith(".rels"))
    assert 'dice-lab.html"' in links and "dice-lab.html#" not in links


def test_a_word_file_is_of_today_and_sets_the_size_of_its_fractions():
    with zipfile.ZipFile(ready(PERIODS["3a"], "docx")) as file:
        settings, words = (file.read(f"word/{name}.xml").decode() for name in ("settings", "document"))
    assert re.search(r'"compatibilityMode"[^>]*w:val="15"', settings) and 'w:percent="100"' in settings
    assert words.count("<m:r>") == words.count("<m:r><w:rPr><w:sz ") > 0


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
    assert "with 5 rushes for each team" in str([words for _, words, _ in slides]) and "Starter" not in str(
        slides
    )
    assert "short game" in (tmp_path / "dice-lab.html").read_text(encoding="utf-8")


def test_a_users_words_stay_words():
    name = "<w:b/> **1/2** & ___"
    settings, rules = PrintSettings(class_name=name, editable=True), Hockey(chart={7: (name, 5), 3: 4})
    files = editable_set(settings, {"hockey": {"chart": {7: (name, 5), 3: 4}}}, "lab.html", [PERIODS["3a"]])
    file = docx.Document(io.BytesIO(files["03-chance-of-a-goal.docx"]))
    assert name in file.sections[0].footer.paragraphs[0].text and name in words_in(file.element.body)
    (deck,) = lesson_slides(PERIODS["3a"], rules, settings, "lab.html").values()
    assert any(
        name in words.replace("\N{DIVISION SLASH}", "/") for _, words, _ in slides_of(io.BytesIO(deck))
    )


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
        file = docx.Document(shipped("worksheets") / "tests" / path)
        (blank,) = (
            n for n, one in enumerate(file.paragraphs) if one.text.startswith("This page is left blank")
        )
        assert file.paragraphs[blank].paragraph_format.page_break_before
        assert file.sections[1].start_type == WD_SECTION_START.NEW_PAGE
        assert "mark scheme" in file.paragraphs[blank + 2].text.lower()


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
