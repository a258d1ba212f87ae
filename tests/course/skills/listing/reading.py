"""Reading a question as a pupil would, and listing equally likely outcomes."""

import re
from fractions import Fraction as F

WORDS = ("Impossible", "Unlikely", "Even chance", "Likely", "Certain")


def numbers(text):
    found = re.findall(r"\d+(?:[./]\d+)?%?", text)
    return [F(n[:-1]) / 100 if "%" in n else int(n) if n.isdigit() else F(n) for n in found]


def share(test, outcomes):
    outcomes = list(outcomes)
    return F(sum(map(bool, map(test, outcomes))), len(outcomes))


def only(found):
    (one,) = found
    return one


def tickets(chance):
    """Equally likely outcomes, of which this share are true."""
    return [n < chance.numerator for n in range(chance.denominator)]


def yes_if(true):
    return "Yes" if true else "No"


def word_for(chance):
    return WORDS[0 if chance == 0 else 4 if chance == 1 else 1 if chance < 0.5 else 3 if chance > 0.5 else 2]


def mix(q):
    listed = re.match(r"A \w+ has (.*?)\.", q.text)[1]
    return [kind for count, kind in re.findall(r"(\d+) (\w+)", listed) for _ in range(int(count))]


def last_word(q):
    return q.text.split()[-1].strip(".?")


def event(words):
    k = int(found[0]) if (found := re.search(r"\d+", words)) else None
    return {
        "even": lambda n: n % 2 == 0,
        "odd": lambda n: n % 2,
        "more than": lambda n: n > k,
        "less than": lambda n: n < k,
        "at least": lambda n: n >= k,
        "a multiple of": lambda n: n % k == 0,
        "a square number": lambda n: n in [root * root for root in range(11)],
        "": lambda n: n == k,
    }[re.sub(r"\d+", "", words).strip()]


EVENT = r"(even|odd|a square number|(?:more than |less than |at least |a multiple of )?\d+)"


def events(q):
    return [
        event(words)
        for words in re.findall(rf"(?:(?:number|result) (?:is|to be)|is the result| or) {EVENT}", q.text)
    ]


def faces(q):
    return range(1, int(re.search(r"numbered 1 to (\d+)", q.text)[1]) + 1)


def rows(q):
    return [[cell if isinstance(cell, str) else cell.count for cell in row] for row in q.figure.rows]


def in_two_stages(first, if_so, if_not):
    """Equally likely pairs, in which the second depends on the first."""
    return [
        (a, b)
        for a in tickets(first)
        for b in tickets(if_so if a else if_not) * (if_not if a else if_so).denominator
    ]


def are_independent(pairs):
    return share(all, pairs) == share(lambda p: p[0], pairs) * share(lambda p: p[1], pairs)


def worked_out(working):
    """A sum that someone in a story wrote."""
    python = re.sub(r"[\d./]+", lambda number: f"F('{number[0]}')", working.strip("."))
    return eval(python.replace("×", "*").replace("−", "-"))


def hundredths():
    return (F(k, 100) for k in range(1, 100))


def pictures(q):
    """What its working draws."""
    return [step.picture for step in q.steps if step.picture]
