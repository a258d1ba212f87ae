"""Each kind of question's answer, found from its printed words and figure by listing outcomes or by trying.

Nothing here reads a question's working, or anything that its generator picked. A kind's name only says which
solver reads it: the event that is asked about always comes from the words.
"""

from tests.course.skills.listing import alone, in_turn, people, tables
from tests.course.skills.listing.reading import numbers


def by_listing(asked):
    question, (first, *rest) = asked.question, asked.kind.replace("-", "_").split("/")
    if not rest:
        return alone.SOLVERS[first](question, numbers(question.text))
    home = in_turn if first in in_turn.SITUATIONS else people if first.startswith("in_") else tables
    return (
        home.SOLVERS[first, rest[0]](question, numbers(question.text))
        if home is tables
        else home.solve(rest[0], question)
    )
