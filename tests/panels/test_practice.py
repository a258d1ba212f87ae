"""A lesson's practice on the board."""

import re
from fractions import Fraction as F

from dicesports.lessons import Lesson
from tests.panels.hands import press


def test_the_working_fills_the_tree_and_then_lights_its_route_and_next_carries_it_on():
    practice = Lesson(10).practice()
    asked = practice.questions.value
    first, second = map(int, re.search(r"has (\d+) \w+ and (\d+)", asked).groups())
    total = first + second
    assert "ds-blank" in asked
    press(practice, "Show the working")
    filled = practice.questions.value
    assert "ds-blank" not in filled and f"{first - 1}/{total - 1}" in filled and "<b>" not in filled
    practice.reveals()[0]()
    practice.refresh()
    (last_line,) = re.findall("<b>(.*)</b>", practice.questions.value)
    assert re.sub("<.*?>", "", last_line).endswith(f"= {F(first, total) * F(first - 1, total - 1)}")
    press(practice, "Go to the answers")
    assert "ds-explained" not in practice.questions.value and "ds-blank" not in practice.questions.value
