"""Chances and lists, written as pupils would write them."""

from collections.abc import Iterable
from decimal import Decimal
from fractions import Fraction
from math import floor

READABLE = 6**4  # a longer denominator than this is rounded for reading
LIKELIHOODS = ("Impossible", "Unlikely", "Even chance", "Likely", "Certain")
RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻"
PRINTABLE_BITS = 12_000  # Python declines to write out numbers much longer than this


def _as_written(number: Fraction | float) -> Fraction:
    """A decimal such as 0.075 is held as slightly less, which would round the wrong way."""
    return Fraction(str(number)) if isinstance(number, float) else Fraction(number)


def rounded(number: Fraction | float, places: int = 0) -> str:
    """The number with halves rounded up, as at school.

    >>> rounded(Fraction(1, 8), 2), rounded(Fraction(5, 2))
    ('0.13', '3')
    """
    return f"{floor(_as_written(number) * 10**places + Fraction(1, 2)) / 10**places:,.{places}f}"


def percent(chance: Fraction | float, places: int = 0) -> str:
    """The chance as a percentage, which is 0% or 100% only when it is exactly so.

    >>> percent(3 / 40), percent(9 / 40)
    ('8%', '23%')
    """
    figure, step = rounded(_as_written(chance) * 100, places), Fraction(1, 10**places)
    if chance > 0 and float(figure) == 0:
        return f"under {rounded(step, places)}%"
    if chance < 1 and float(figure) == 100:
        return f"over {rounded(100 - step, places)}%"
    return f"{figure}%"


def about(chance: Fraction) -> str:
    """The chance in round figures.

    >>> about(Fraction(13, 54)), about(Fraction(5, 140)), about(Fraction(1, 4))
    ('about 24%', 'about 1 in 28', '25%')
    """
    if 0 < chance < Fraction(1, 10**6):
        return "less than 1 in a million"
    if 0 < chance < Fraction(1, 20):
        return f"about 1 in {rounded(1 / chance)}"
    figure = percent(chance)
    return figure if (chance * 100).denominator == 1 or figure.startswith("over") else f"about {figure}"


def readable(chance: Fraction) -> str:
    """The exact fraction if it is short enough to read, and round figures if not."""
    return str(chance) if chance.denominator <= READABLE else about(chance)


def exact(number: Fraction) -> str:
    """The fraction in full, short of thousands of digits."""
    return str(number) if number.denominator.bit_length() < PRINTABLE_BITS else "too long to print"


def out_of(count: int, total: int) -> str:
    """A fraction as counted, beside its lowest terms.

    >>> out_of(6, 36), out_of(7, 54)
    ('6/36 = 1/6', '7/54')
    """
    counted, lowest = f"{count}/{total}", str(Fraction(count, total))
    return counted if counted == lowest else f"{counted} = {lowest}"


def power(base: object, index: int) -> str:
    """A number with an index.

    >>> power(Fraction(47, 54), 24), power(10, -3)
    ('(47/54)²⁴', '10⁻³')
    """
    raised = str(index).translate(str.maketrans("0123456789-", RAISED))
    return f"({base}){raised}" if "/" in str(base) else f"{base}{raised}"


def standard_form(number: Fraction) -> str:
    """A very small number, to one significant figure.

    >>> standard_form(Fraction(7, 54) ** 24)
    '5 × 10⁻²²'
    """
    figure, index = f"{Decimal(number.numerator) / number.denominator:.0e}".split("e")
    return f"{figure} × {power(10, int(index))}"


def likelihood(chance: Fraction) -> str:
    """The word for a probability's place on the scale.

    >>> likelihood(Fraction(1, 6)), likelihood(Fraction(1, 2)), likelihood(Fraction(1))
    ('Unlikely', 'Even chance', 'Certain')
    """
    return LIKELIHOODS[sum((chance > 0, 2 * chance >= 1, 2 * chance > 1, chance == 1))]


def school_years(age: int) -> str:
    """The youngest age for something, with the school year that pupils start at that age.

    >>> school_years(9)
    'age 9+ (Year 5, Grade 4)'
    """
    return f"age {age}+ (Year {age - 4}, Grade {age - 5})"


def listed(things: Iterable[object], joiner: str = "and") -> str:
    """A list in a sentence.

    >>> listed([4, 5, 6], "or")
    '4, 5 or 6'
    """
    words = [str(thing) for thing in things]
    return f"{', '.join(words[:-1])} {joiner} {words[-1]}" if len(words) > 1 else "".join(words)


def plural(thing: str) -> str:
    """The usual plural of a noun."""
    return thing + ("es" if thing.endswith(("s", "sh", "ch")) else "s")


def counted(count: int, thing: str, things: str = "") -> str:
    """A count with its noun, such as '1 goal' or '3 rushes'."""
    return f"{count:,} {thing if count == 1 else things or plural(thing)}"
