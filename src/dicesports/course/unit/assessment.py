"""Each route's test, in any number of equal versions, and its mark scheme."""

import re
from collections.abc import Iterable, Sequence
from functools import cache, partial
from itertools import combinations
from string import ascii_uppercase

from ...printing import blocks as b
from ...printing.document import Document
from ...questions.calculation import Calculation
from ...text.checks import Refusal
from ..paper.numbering import KEY_NOTE, answered, numbered, pupil_document
from ..practice.layout import in_sides, sides_for
from ..practice.small_steps import reteach_number
from ..routes import RouteTest
from ..skills.from_steps import SelfMarking
from ..skills.kinds import kind_named
from ..skills.picker import Picker
from ..skills.skill import EDITION, NUMBER, SkillQuestion, next_question, same_answer

READY_MADE = "AB"
MINUTES_A_MARK = 1.2
HOW_TO_MARK = (
    "M1 is for writing that sum or an equal method, even if it is then worked out wrongly. A1 is for the"
    " right answer, and B1 for something that is right and needs no method. A right answer with no working"
    " earns the M marks too, unless the question says “show”. A right answer that comes from wrong working"
    " earns nothing. If a pupil goes on correctly from their own wrong figure, give the later M marks."
)
AS_IN_AN_EXAM = (
    "✗ marks a usual wrong answer, and what it shows. Accept any equal fraction, or a decimal or percentage"
    " that is right to two figures. A probability that is written as “1 in 6”, “1 out of 6” or “1 : 6”"
    " loses its last mark, as it would in an exam."
)
IN_A_RUN, APART = 26, 4  # versions come in runs such as A to Z, in which so many together share no question


def version_named(typed: str) -> str:
    """A version's name, which is a letter or a number."""
    if not re.fullmatch(r"[A-Za-z]{1,2}|[1-9]\d{0,3}", typed.strip()):
        raise Refusal(f"Name a version with a letter or a number, such as C or 3, not “{typed[:20]}”.")
    return typed.strip().upper()


def _just_before(version: str) -> list[str]:
    """The versions that come shortly before one, in its run.

    >>> _just_before("C"), _just_before("BC"), _just_before("29"), _just_before("8")
    (['A', 'B'], ['BA', 'BB'], ['27', '28'], ['5', '6', '7'])
    """
    if version.isdigit():
        number = int(version)
        earlier = list(map(str, range(number - (number - 1) % IN_A_RUN, number)))
    else:
        earlier = [version[:-1] + letter for letter in ascii_uppercase.partition(version[-1])[0]]
    return earlier[1 - APART :]


def _form(number: str) -> tuple[str, int]:
    """How a number is written: its sign, and how many figures it has if it is whole or a decimal."""
    sign = re.sub(r"\d", "", number)
    return sign, 0 if sign in ("/", "%") else len(number.rpartition(".")[2])


def _size(question: SelfMarking) -> object:
    """What makes two questions of one kind as hard as each other: their steps, numbers and figures."""
    figure = question.figure
    squares = (len(figure.rows), len(figure.head)) if isinstance(figure, b.RuledTable) else type(figure)
    return len(question.steps), len(question.marks), list(map(_form, NUMBER.findall(question.text))), squares


def _is_another_version(first: SkillQuestion, others: Sequence[SkillQuestion], asked: SkillQuestion) -> bool:
    """A choice may have the same answer, since it has so few."""
    rivals = (first, *others[-1:]) if isinstance(asked.question, Calculation) else ()
    return (
        _size(asked.question) == _size(first.question)
        and all(asked.numbers != other.numbers for other in (first, *others))
        and not any(same_answer(asked.question, other.question) for other in rivals)
    )


@cache
def questions_of(test: RouteTest, version: str) -> list[SkillQuestion]:
    """One version. Each question has the kind and size of version A's, but numbers of its own."""
    questions: list[SkillQuestion] = []
    for n, (skill, level, turn) in enumerate(map(kind_named, test.tested.split())):
        # Papers of one route have the same seed, so that a kind which is on both is the same question.
        pick = Picker(f"test {test.name.split()[0]} {version} {skill.name}", level, for_test=True)
        if version == "A":
            questions.append(next_question(skill, pick, questions, turn))
        else:
            others = [questions_of(test, other)[n] for other in _just_before(version)]
            suits = partial(_is_another_version, questions_of(test, "A")[n], others)
            questions.append(next_question(skill, pick, questions, turn, suits))
    return questions


def check_apart(test: RouteTest, versions: Iterable[str]) -> None:
    """Refuse versions that would share a question, so that neighbours never sit the same one."""
    for one, other in combinations(dict.fromkeys(versions), 2):
        pairs = zip(questions_of(test, one), questions_of(test, other), strict=True)
        if any(ours.numbers == theirs.numbers for ours, theirs in pairs):
            raise Refusal(
                f"Versions {one} and {other} have a question in common. Choose up to {APART} letters that"
                " come together, such as C,D,E."
            )


def marks_and_minutes(test: RouteTest) -> str:
    """How long its test is."""
    marks = sum(len(one.question.marks) for one in questions_of(test, "A"))
    return f"{marks} marks, {5 * round(marks * MINUTES_A_MARK / 5)} minutes"


def test_paper(test: RouteTest, version: str) -> Document:
    """One version, for pupils."""
    questions = [one.question for one in questions_of(test, version)]
    sides = in_sides(questions, sides_for([one.question for one in questions_of(test, "A")]))
    words = f"Show your working. You may use a calculator. {marks_and_minutes(test)}."
    about = f"{test.title} · Test {version} · {EDITION}"
    title = f"{test.tier.title() or 'Probability'} test {version}"
    return pupil_document(title, words, sides, "scale", about, marked=True)


def mark_scheme(test: RouteTest, version: str) -> Document:
    """Its answers, with each mark and the sheet to go back to."""
    questions = questions_of(test, version)
    skills = {
        one.question.id: b.Text(f"{one.skill.title} (re-teach sheet {reteach_number(one.skill)})", "Skill:")
        for one in questions
    }
    (blocks,) = numbered(
        [[one.question for one in questions]],
        lambda n, one: answered(n, one, skills[one.id]),
    )
    return Document(
        f"Mark scheme: {test.title.lower()}, test {version}",
        [[b.Text(HOW_TO_MARK), b.Plain(AS_IN_AN_EXAM if test.marked_as_an_exam else KEY_NOTE), *blocks]],
        f"{marks_and_minutes(test)}. Every version has the same skills and marks, and one marks workbook.",
        f"{test.title} · Test {version} · {EDITION}",
        size=10,
        runs_on=True,
    )
