"""What to tell a pupil in place of Python's own words, for the errors that beginners usually meet."""

import re

NOT_A_POWER = "In Python, ^ is not a power. Write ** instead, as in 2 ** 3."
USE_LEN = "To count the things in a list, put its name inside len( )."
# Python's words for a TypeError, and the hint.
HINTS = {
    r"operand type\(s\) for \^": NOT_A_POWER,
    r"operand type\(s\) for /: .*'list'": f"Python cannot divide with a list. {USE_LEN}",
    r"'int' (has no len|is not iterable)": "Python needed a list here, but it was given one number.",
    r"Rational instance": f"Fraction needs whole numbers, and not lists or decimals. {USE_LEN}",
}


def hint_for_error(error: BaseException | None) -> str:
    """The hint for an error, if it has one."""
    if not isinstance(error, TypeError):
        return ""
    return next((hint for words, hint in HINTS.items() if re.search(words, str(error))), "")
