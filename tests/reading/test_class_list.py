import csv
import io
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicesports.reading.class_list import pupils
from dicesports.results.pairs import mend_pairs, pick_pairs
from dicesports.text.checks import Refusal


@given(
    st.lists(st.sampled_from(["Sam", "sam", "Sam (1)", "Jo", "Smith, Jo", "李"]), min_size=2, max_size=35),
    st.integers(),
)
def test_everyone_is_picked_exactly_once(names, seed):
    everyone = pupils("\n".join(names))
    pairs = pick_pairs(everyone, Random(seed))
    assert len(set(everyone)) == len(names)
    assert sorted(name for pair in pairs for name in pair) == sorted(everyone)
    assert [len(pair) for pair in pairs] == [2] * (len(names) // 2 - 1) + [2 + len(names) % 2]


def test_a_head_count_or_one_line():
    assert pupils(" 3 ") == ["Pupil 1", "Pupil 2", "Pupil 3"]
    assert pupils("Al, Bo; Al") == ["Al (1)", "Bo", "Al (2)"]


@pytest.mark.parametrize("text", ["", "1", "-4", "2.5", "9999", "Al"])
def test_too_few_or_too_many(text):
    with pytest.raises(Refusal):
        pupils(text)


@pytest.mark.parametrize(("name", "count"), [("heading", 4), ("oneline", 4), ("wrapped", 8)])
def test_lists_as_teachers_paste_them(name, count):
    assert len(pupils((Path(__file__).parent / "cases" / f"list-{name}.txt").read_text("utf-8"))) == count


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Class 7B\nSurname, First name\nAsh, Ben\nCole, Dee", ["Ash Ben", "Cole Dee"]),
        ("Ash, Ben\tCole, Dee", ["Ash, Ben", "Cole, Dee"]),
        ('Name\tMedical\nAmy Ash\t"Ill\nInhaler in office"\nBen Bell\t', ["Amy Ash", "Ben Bell"]),
        ("Amy\tAsthma\nBen\tEpiPen\nCal\tNone", ["Amy", "Ben", "Cal"]),
        ("Amy Ash\tlate\nBen Bell", ["Amy Ash", "Ben Bell"]),
        (
            "Amy (nut allergy)\nBen - inhaler\nCal Sen F 7B SEN\nDi 3rd of March 2014",
            ["Amy", "Ben", "Cal Sen", "Di"],
        ),
        ("Name\tName\nAmy\tBen\nCal\tDee", ["Amy", "Ben", "Cal", "Dee"]),
        ("Ash, Amy\nBell, Ben, Jr.", ["Ash, Amy", "Bell, Ben Jr."]),
        ("Amy Ash AB1234\nBen Bell A1235", ["Amy Ash", "Ben Bell"]),
        ("Amy, Ben and Cal", ["Amy", "Ben", "Cal"]),
        ("Class 7B Maths\nTeacher: Mrs Oak\nGirls\n1 - Amy\n2.Bea\nTotal: 2", ["Amy", "Bea"]),
        ("王芳，李明", ["王芳", "李明"]),
        ("Ada, Bo,\nCy, Di", ["Ada", "Bo", "Cy", "Di"]),
        ("1. May Ash\n2. June Cole\n3. O'Neil", ["May Ash", "June Cole", "O'Neil"]),
        ("Ben Ash 12/03/2015 M 7B\nDee Cole 3 May 2015 F 7B", ["Ben Ash", "Dee Cole"]),
        ("Ben Ash <ben@school.example>; Dee Cole <dee@school.example>", ["Ben Ash", "Dee Cole"]),
        ("Ash, Ben <ben@school.example>; Cole, Dee <dee@school.example>", ["Ash, Ben", "Cole, Dee"]),
        ("Ash\tBen\t12/03/2015\tM\nCole\tDee\t2015-05-03\tF", ["Ash Ben", "Cole Dee"]),
        ("1\tBen Ash\tAsthma\n2\tDee Cole\tDyslexia", ["Ben Ash", "Dee Cole"]),
        ('"Ash, Ben",12/03/2015\n"Cole, Dee",03/05/2015', ["Ash, Ben", "Cole, Dee"]),
        ("Ash, Ben, 12/03/2015\nCole, Dee, 03/05/2015", ["Ash Ben", "Cole Dee"]),
        (
            "7B\nUPN,Parent name,First name,Surname,Notes\nA1234,Mr Ash,Ben,Ash,x\nA1235,Ms Cole,Dee,Cole,",
            ["Ben Ash", "Dee Cole"],
        ),
        ("Name;Date of birth\nBen Ash;12.03.2015\nDee Cole;03.05.2015", ["Ben Ash", "Dee Cole"]),
    ],
)
def test_only_names_are_found(text, names):
    assert pupils(text) == names


@given(st.text(max_size=40) | st.text('Ab1,;\t\n"@/ ', max_size=30))
def test_any_text_is_a_list_or_is_refused(text):
    try:
        names = pupils(text)
    except Refusal:
        return
    assert len(set(names)) == len(names) > 1 and all(names)


@given(st.integers(4, 31), st.lists(st.integers(0, 30), max_size=12), st.integers())
def test_going_or_coming_back_moves_at_most_one_other_pupil(size, marked, seed):
    present = everyone = pupils(str(size))
    pairs = pick_pairs(present, Random(seed))
    for name in (everyone[place % size] for place in marked):
        now = [other for other in everyone if (other in present) != (other == name)]
        if len(now) < 2:
            continue
        before, present, pairs = pairs, now, mend_pairs(pairs, now)
        assert sorted(pupil for pair in pairs for pupil in pair) == sorted(present)
        assert [len(pair) for pair in pairs if len(pair) not in (0, 2)] == [3] * (len(present) % 2)
        old = {pupil: number for number, pair in enumerate(before) for pupil in pair}
        assert sum(old.get(pupil, n) != n for n, pair in enumerate(pairs) for pupil in pair) <= 1


@pytest.mark.parametrize("separator", ",\t")
@pytest.mark.parametrize("name", ["canvas", "classroom", "lastfirst", "three-name-columns"])
def test_registers_as_school_systems_give_them(name, separator):
    lines = (Path(__file__).parent / "cases" / f"roster-{name}.txt").read_text("utf-8").splitlines()
    csv.writer(text := io.StringIO(), delimiter=separator).writerows(csv.reader(lines))
    found = [set(pupil.replace(",", "").split()) for pupil in pupils(text.getvalue())]
    assert found == [{"Nia", "Abara"}, {"Tom", "Boyle"}, {"Lu", "Chen"}, {"Rosa", "Diaz"}]


@pytest.mark.parametrize(
    ("text", "names"),
    [
        (
            "Legal Forename,Preferred Forename,Surname\nBenjamin,Ben,Ash\nDeirdre,Dee,Cole",
            ["Ben Ash", "Dee Cole"],
        ),
        ("Preferred name,Forename,Surname\n,Ben,Ash\nDi,Dee,Cole", ["Ben Ash", "Dee Cole"]),
        ("Full name,First name\nBen Ash,Ben\nDee Cole,Dee", ["Ben Ash", "Dee Cole"]),
        ("Name,Surname\nBen,Ash\nKim,Date", ["Ben Ash", "Kim Date"]),
        ("Student\nPoints Possible\nAsh, Ben\nCole, Dee\nStudent, Test", ["Ash, Ben", "Cole, Dee"]),
        ("Name\tPreferred name\nBen Ash\tB\nDi Cole\tD", ["Ben Ash", "Di Cole"]),
        ("Ben\tStreet\nCal\tAsh", ["Ben Street", "Cal Ash"]),
        ("First\tLast\tFirst\tLast\nAl\tAsh\tCy\tCole\nEd\tFox", ["Al Ash", "Cy Cole", "Ed Fox"]),
        ("Ben\t12 High Street\nDee\t3 Low Road", ["Ben", "Dee"]),
    ],
)
def test_each_pupil_has_one_name(text, names):
    assert pupils(text) == names
