"""One table of typed answers, by which both markers are tested: Python's, and the Dice lab's.

Each row has an answer, and some texts that are all marked alike. None is neither a miss nor finished.
"""

from fractions import Fraction as F

from dicesports.questions.calculation import Calculation

SHUTOUT = F(47, 54) ** 24
RIGHT = [
    ("1/6", ["6/36 = 1/6", "P = 1/6", "P(7) = 1/6", "p(total = 7) = 6/36", "= 1/6", "1/6 ≈ 0.17 = 17%"]),
    ("1/6", ["0.1666...", "0.16…", "0.166", "0.16 recurring", "0.1(6)", "0.16\u0307", "16.6%", "16,7%"]),
    ("1/6", ["⅙", "¹⁄₆", "１/６", "1 - 5/6", "1 ÷ 6", "1/2 x 1/3", "(1 + 5)/36 = 1/6", "1/6.", "(1/2)(1/3)"]),
    ("1/6", ["0·17", "1/6 × 100 = 16.7%", "16⅔%", "1 in 6 chance", "Answer: 1/6th", "0.17 (2dp)"]),
    ("1/6", ["1/2 of 1/3", "1/6 or 17%", "1/6 (17%)", "1/2·1/3"]),
    ("1/3", ["0.3 recurring", "0.3r", "33.3...%"]),
    ("28/9", ["3⅑", "3 1/9", "3 and 1/9", "16 × 7/36 = 28/9 goals", "3.11"]),
    ("7/54", ["280/2,160", "0,130", "0.129629..."]),
    ("3/2", ["1 1/2"]),
    ("3/8", ["3/8 = 0.375"]),
    ("1/4", ["2.5e-1", "2.5E-1"]),
    ("1/36", ["1/6²", "2.78 x 10^-2"]),
    ("25/36", ["5^2/6^2", "5²/6²"]),
    ("5/36", ["5/6^2"]),
    ("1/12", ["3 (1/6)^2", "0.083"]),
    ("1/7", ["(1/18)/(7/18)"]),
    ("91/216", ["1 - (5/6)**3"]),
    ("729/1000", ["0.9³"]),
    (SHUTOUT, ["(47/54)^24", "(47/54)²⁴ = 0.036", "1 in 28"]),
    ("999/1000", ["0.999", "99.9%"]),
    ("1", ["100%", "1.00"]),
    ("4", ["2(2)"]),
    ("9", ["n = 9", "x=9"]),
    ("14", ["14 pupils", "14 red counters.", "14pupils"]),
    ("15", ["15 times", "15 out of 24", "15 of 24 kicks"]),
    ("1080", ["1,080", "1080 games"]),
]
UNFINISHED = [("1/12", ["0.08", "8%"]), ("1/6", ["0.2"]), ("28/9", ["3"])]
WRONG = [
    ("1/6", ["0.16", "0.1", "0.17...", "0.165", "0.1(7)", "1/5", "6/36 = 1/5", "1/5 = 1/6", "1/6 or 1/5"]),
    ("1/6", ["P(1/6)", "1/6²", "-1/6", "=", "1/0", "(1/6", "((99^99)^99)^99", "1/6 pupils"]),
    ("999/1000", ["100%", "1.00", "1"]),
    ("215/216", ["100%", "1.00", "1.0"]),
    ("1/12", ["0.09", "9%"]),
    (SHUTOUT, ["1 in 27"]),
    (1 - F(47, 54) ** 3, ["1 in 3"]),  # it is 1 in 2.94, but is not a small chance
    ("5/108", ["1 in 22"]),  # short enough to give exactly
    ("14", ["14 thousand", "14 or more", "14 tenths", "14 squared", "fourteen"]),
    ("15", ["15 out of 25", "15/24", "14 out of 24"]),
]
TABLE = [
    (F(answer), texts, verdict)
    for rows, verdict in ((RIGHT, True), (UNFINISHED, None), (WRONG, False))
    for answer, texts in rows
]


def asking_for(answer):
    return Calculation("", "Sam takes 24 kicks.", answer=answer, is_chance=answer <= 1)
