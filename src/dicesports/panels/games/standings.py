"""A tournament as it is shown: its champions, and its table, bracket, results or honours."""

from ...charts import drawings
from ...competitions.career import Career
from ...competitions.competition import Competition, Fixture
from ...competitions.cup import Cup
from ...rules.score import Score
from ...text.table import Table
from ...text.wording import listed
from ...widgets.panel import paragraph

MOST_RESULTS = 500


def champions(competition: Competition) -> str:
    """Who has won."""
    title = "Most honours" if isinstance(competition, Career) else "Champions"
    return paragraph(f"{title}: {listed(club.name for club in competition.champions())}!", "big")


def aggregate(fixture: Fixture, score: Score | None) -> str:
    """For a second leg, both legs' goals so far."""
    if not fixture.second_leg:
        return ""
    home, away = (
        first + now for first, now in zip(fixture.first_leg, (score or Score(0, 0)).final, strict=True)
    )
    return f"On aggregate: {fixture.home.name} {home}, {fixture.away.name} {away}."


def picture(competition: Competition | None, part: str) -> str:
    """One part of how things stand."""
    if competition is None:
        return f'<div class="ds-middle">{paragraph("Start a tournament, and it will appear here.")}</div>'
    if part == "results":
        played = [
            fixture for fixture in reversed(competition.fixtures()) if fixture.key in competition.scores
        ]
        rows = [
            (fixture.name, competition.scores[fixture.key], fixture.stage)
            for fixture in played[:MOST_RESULTS]
        ]
        return Table(("Match", "Score", "When"), rows).html()
    if isinstance(competition, Career) and part != "honours":
        league, cup = competition.season(competition.seasons)
        competition = cup if part == "cup" else league
    return drawings.bracket(competition) if isinstance(competition, Cup) else competition._repr_html_()
