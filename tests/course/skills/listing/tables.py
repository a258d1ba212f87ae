"""Situations that come as a chart, a grid, a graph or a table."""

import re
from collections import Counter
from fractions import Fraction as F
from itertools import product

from dicesports.printing import figures
from tests.course.skills.listing.reading import (
    events,
    hundredths,
    numbers,
    only,
    pictures,
    rows,
    share,
    tickets,
    yes_if,
)


def data(q):
    counts = q.figure.values if isinstance(q.figure, figures.BarChart) else [count for _, count in rows(q)]
    return [n for n, count in enumerate(counts) for _ in range(count)]


def with_x(q):
    """What the data would be for each x."""
    known = [k for k, count in enumerate(rows(q)[0][1:-1]) for _ in range(int(count))]
    return [(x, known + [int(q.figure.head[-1])] * x) for x in range(60)]


def mean(values):
    return F(sum(values), len(values))


def mode(values):
    return only(x for x in set(values) if all(values.count(x) > values.count(y) for y in set(values) - {x}))


def results(q):
    """Those of a sample space, checked against every drawing of it."""
    first, second = map(numbers, q.text.split(". ")[:2])
    scores = [
        a + b if "adds" in q.text else a * b if "multiplies" in q.text else abs(a - b)
        for a, b in product(first, second)
    ]
    for grid in filter(None, (q.figure, *pictures(q))):
        assert [cell for row in grid.rows for cell in row[1:]] in (list(map(str, scores)), [""] * len(scores))
    return scores


def from_the_grid(q, n):
    (fits,), grid = events(q), pictures(q)[-1]
    assert sorted(int(grid.rows[y][x]) for y, x in grid.lit) == sorted(filter(fits, results(q)))
    return share(fits, results(q))


def so_far(q, drops):
    return dict(q.figure.points)[drops] * drops


def plan_b(q, chances):
    if "two tries" in q.text:
        return share(any, product(tickets(chances[0]), repeat=2))
    return share(all, product(*map(tickets, chances)))


def better_plan(q, n):
    assert "after that" not in q.text or min(n[1:]) > n[0]  # an easy step is likelier than the hard one
    return "Plan A" if n[0] > plan_b(q, n[1:]) else "Plan B" if n[0] < plan_b(q, n[1:]) else None


def ten_scores(q, x=None):
    scores = [x if score == "x" else int(score) for score in q.figure.head[1:]]
    ten = [score for score, p in zip(scores, rows(q)[0][1:], strict=True) for _ in range(int(10 * F(p)))]
    assert len(ten) == 10
    return ten


def finish_it(q, n):
    """By filling any gap that is alone in its row or column."""
    cells = {(y, x): int(cell) for y, row in enumerate(rows(q)) for x, cell in enumerate(row[1:]) if cell}
    lines = [[(y, x) for x in range(4)] for y in range(3)] + [[(y, x) for y in range(3)] for x in range(4)]
    for line in lines * 4:
        if len(gaps := [cell for cell in line if cell not in cells]) == 1:
            parts = sum(cells.get(cell, 0) for cell in line[:-1])
            cells[gaps[0]] = parts if gaps[0] == line[-1] else cells[line[-1]] - parts
    asked = q.text.split("that this")[1]
    y = only(y for y, row in enumerate(rows(q)) if row[0].lower() in asked)
    x = only(x for x, head in enumerate(q.figure.head[1:]) if f"chooses {head.lower()}" in asked)
    return F(cells[y, x], cells[2, 3])


def from_clues(q, n):
    total, first, ones, _, first_ones, second_twos = n
    assert (
        re.search(r"rest are in the (.*?)\.", q.text)[1] == re.search(r"Someone in the (.*?) is", q.text)[1]
    )
    second = [1] * (ones - first_ones) + [2] * second_twos
    return share(lambda choice: choice == 3, second + [3] * (total - first - len(second)))


BY_SITUATION = {
    "survey": {
        "one_bar": lambda q, n: data(q).count(n[0]),
        "several_bars": lambda q, n: sum(x > n[0] if "more than" in q.text else x < n[0] for x in data(q)),
        "how_many_more": lambda q, n: data(q).count(n[0]) - data(q).count(n[1]),
        "altogether": lambda q, n: sum(data(q)),
        "last_from_the_total": lambda q, n: only(x for x, values in with_x(q) if sum(values) == n[0]),
        "fraction_in_one_bar": lambda q, n: share(lambda x: x == n[0], data(q)),
        "fraction_in_some_bars": lambda q, n: share(lambda x: x >= n[0], data(q)),
        "fraction_of_a_group": lambda q, n: share(lambda x: x >= n[0], filter(None, data(q))),
        "more_than_half": lambda q, n: yes_if(share(lambda x: x >= n[0], data(q)) > 0.5),
        "fraction_of_the_things": lambda q, n: share(
            lambda x: x == n[0], (x for x in data(q) for _ in range(x))
        ),
        "mode": lambda q, n: mode(data(q)),
        "mean": lambda q, n: mean(data(q)),
        "mode_or_mean": lambda q, n: yes_if(mean(data(q)) > mode(data(q))),
        "last_from_the_mean": lambda q, n: only(x for x, values in with_x(q) if mean(values) == n[0]),
        "more_join_in": lambda q, n: only(
            x for x in range(40) if mean([*data(q), x, *[0] * (n[0] - 1)]) == n[1]
        ),
    },
    "two_numbers": {
        "one_result": from_the_grid,
        "fill_it_in": from_the_grid,
        "draw_it": from_the_grid,
        "count_the_squares": lambda q, n: from_the_grid(q, n) * len(results(q)),
        "expect_in_parts": lambda q, n: from_the_grid(q, n) * int(re.search(r"In (\d+) goes", q.text)[1]),
        "likeliest_result": lambda q, n: mode(results(q)),
        "as_likely": lambda q, n: yes_if(Counter(results(q))[n[-2]] == Counter(results(q))[n[-1]] > 0),
        "given_a_clue": lambda q, n: share(events(q)[1], filter(events(q)[0], results(q))),
        "is_it_fair": lambda q, n: yes_if(share(only(events(q)), results(q)) == F(1, 2)),
    },
    "on_a_graph": {
        "read_a_point": lambda q, n: dict(q.figure.points)[n[0]],
        "count_at_a_point": lambda q, n: so_far(q, n[0]),
        "between_two_points": lambda q, n: so_far(q, n[1]) - so_far(q, n[0] - 1),
        "best_point": lambda q, n: max(q.figure.points)[1],
    },
    "plans": {
        "one_step_each": better_plan,
        "two_steps_or_one": better_plan,
        "two_tries_or_one": better_plan,
        "how_many_more": lambda q, n: abs(n[0] - plan_b(q, n[1:3])) * n[3],
        "just_as_good": lambda q, n: only(p for p in hundredths() if n[1] * p == n[0]),
    },
    "score_table": {
        "long_run_mean": lambda q, n: mean(ten_scores(q)),
        "total_in_many_goes": lambda q, n: sum(ten_scores(q) * (n[0] // 10)),
        "missing_score": lambda q, n: only(x for x in range(50) if mean(ten_scores(q, x)) == n[0]),
        "with_a_second_go": lambda q, n: mean([a or b for a, b in product(ten_scores(q), repeat=2)]),
    },
    "larger_table": {"finish_it": finish_it, "from_clues": from_clues},
}
SOLVERS = {
    (situation, ask): solver for situation, asks in BY_SITUATION.items() for ask, solver in asks.items()
}
