"""Read the figures and sums that a page prints, and write figures as a page would."""

import re
from fractions import Fraction as F
from math import floor

RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
FIGURE = r"\d+(?:,\d{3})*(?:\.\d+)?(?:/\d+|%)?"
TERM = rf"(?:{FIGURE}|\({FIGURE}(?: [+−×÷] {FIGURE})*\)[{RAISED}]*)"
SUM = rf"{TERM}(?: [+−×÷] {TERM})*"
APART = r"(?<![\w/.(])"


def value(text):
    """The exact value of a figure, of "1 in 6", or of a sum such as "1 − (3/4)³"."""

    def bracket(found):
        return str(value(found[1]) ** int("".join(str(RAISED.index(d)) for d in found[2]) or 1))

    text = re.sub(rf"\(([^()]*)\)([{RAISED}]*)", bracket, text.replace(" in ", "/"))
    for signs in ("+−", "×÷"):
        if found := re.fullmatch(rf"(.*) ([{signs}]) (.*)", text):
            a, b = value(found[1]), value(found[3])
            return a / b if found[2] == "÷" else {"+": a + b, "−": a - b, "×": a * b}[found[2]]
    return F(text.replace(",", "").removesuffix("%")) / (100 if text.endswith("%") else 1)


def rounded(number, places=0):
    """Halves go up, as they do at school."""
    return f"{floor(F(number) * 10**places + F(1, 2)) / 10**places:.{places}f}"


def percent(chance, places=0):
    return f"{rounded(100 * chance, places)}%"


def about(chance):
    return f"about {percent(chance)}"


def stands_for(form, exact):
    """Whether a printed form is this number, to the rounding that it shows."""
    if form.startswith("about 1 in "):
        return form == f"about 1 in {rounded(1 / exact)}"
    form = form.removeprefix("about ")
    if "/" in form or " in " in form:
        return value(form) == exact
    places = len(form.removesuffix("%").partition(".")[2])
    return form == (percent if form.endswith("%") else rounded)(exact, places)


def says(text, phrase):
    """Whether the phrase is there whole, so that 1/6 is not found in 11/60, nor 5 in 5.3."""
    return bool(re.search(rf"(?<!\w)(?<!\d[/.,]){re.escape(phrase)}(?![\w%]|[/.,]\d)", text))


def false_steps(text):
    """The equations, roundings and counts such as "2 of the 6 faces: 2/6" that are not true."""
    for found in re.finditer(rf"{APART}{SUM}(?: = {SUM})+", text):
        if len({value(side) for side in found[0].split(" = ")}) > 1:
            yield found[0]
    rounding = rf"{APART}(?<!… \+ )(?<!× )({SUM})(?: is|, which is|, or) (about (?:1 in )?{FIGURE})(?! ×)"
    for found in re.finditer(rounding, text):
        if not stands_for(found[2], value(found[1])):
            yield found[0]
    for found in re.finditer(r"It is (\d+) of the ([\d,]+) [^:]*: (\S+)", text):
        if found[3] != f"{found[1]}/{found[2].replace(',', '')}":
            yield found[0]
