"""The grid and the trees, for whichever rules are chosen."""

from dataclasses import replace

from ...charts.figures.tree import Twig, branch_name
from ...questions import working
from ...results.frequency_tree import Branch, frequency_tree, tree_size
from ...rules.football import Football
from ...rules.hockey import Hockey
from ...rules.hockey.chart import NEVER, OUTRIGHT
from ...rules.sport import Sport
from ...scenes.lettering import as_typed, bold, tint
from ...scenes.scene import PICTURE, Scene, Stage, scene, stage
from ...scenes.tables import DiceGrid
from ...scenes.trees import Path, TreeDiagram, coloured
from ...text.checks import Refusal
from ...text.wording import out_of
from ..pictures.on_a_grid import GRID, counted_on, filled_by_rows
from ..pictures.on_a_tree import built_up
from .period import Period


def sample_space(rules: Sport, by_chart: bool = False) -> Scene:
    """The grid of totals or of football results, a row at a time. It may go on to shade the rush chart."""
    if isinstance(rules, Football):
        squares = DiceGrid(working.football_grid(rules), GRID)
        bonus = " The home side adds 1 first." if rules.home_advantage else ""
        asks = f"The home roll is down the side.{bonus} Turn each roll into goals. Then write H, D or A."
        return scene(
            *filled_by_rows(squares, asks, "Each square is one outcome, and all are equally likely.")
        )
    assert isinstance(rules, Hockey)
    squares = DiceGrid(working.totals_grid(), GRID)
    if not by_chart:
        asks = (
            "The light die is down the side, and the dark die is along the top. Write each total on your"
            " sheet."
        )
        return scene(
            *filled_by_rows(
                squares,
                asks,
                "This is the sample space. Each square is one outcome, and all are equally likely.",
            )
        )
    if not rules.scoring_routes():
        raise Refusal("This rush chart never scores, so it has nothing to shade.")
    shaded = (
        counted_on(
            squares,
            f"How many squares does this row have: {as_typed(route.label)}?",
            as_typed(route.name.lower()),
            route.totals,
        )
        for route in rules.scoring_routes()
    )
    return scene(*(one for some in shaded for one in some))


def grid(period: Period, by_chart: str = "") -> Scene:
    """The same, for a lesson."""
    return sample_space(period.rules, bool(by_chart))


def small_trees(period: Period) -> Scene:
    """Each of a lesson's small trees, in whole numbers and then in fractions."""
    period.lesson.check(period.rules)
    if not (trees := period.lesson.small_trees(period.rules)):
        raise Refusal("This lesson has no small tree by these rules.")
    return scene(*(one for tree in trees for one in built_up(tree)))


def _twig(branch: Branch, depth: int) -> Twig:
    """Its counts are in to some depth. At depth 3 it has its fractions too."""
    route, count, goals = branch

    def part(label: str, count: int, chance: str, level: int) -> Twig:
        return Twig(label, str(count) if level <= depth else "", chance if depth > 2 else "")

    shots = (
        part("Goal", goals, f"{route.faces}/6", 2),
        part("Saved", count - goals, f"{6 - route.faces}/6", 2),
    )
    ends = () if route.needs in (OUTRIGHT, NEVER) else shots
    return part(branch_name(route), count, f"{route.ways}/36", 1)._replace(ends=ends)


def _adding_the_routes(rules: Hockey, tree: TreeDiagram) -> list[Stage]:
    """Each route that scores, lit in turn, and then their sum."""
    scoring: dict[Path, Branch] = {
        (n,) if branch.route.needs == OUTRIGHT else (n, 0): branch
        for n, branch in enumerate(frequency_tree(rules))
        if branch.goals
    }
    size, colours, stages = tree_size(rules), coloured(list(scoring)), []
    for count, (path, (route, _, goals)) in enumerate(scoring.items(), 1):
        lit = dict(list(colours.items())[:count])
        tree = replace(tree, lit=lit, ends={one: f"{scoring[one].goals}/{size}" for one in lit})
        along = f"{route.ways}/36" + ("" if route.needs == OUTRIGHT else f" × {route.faces}/6")
        words = (
            f"{tint(as_typed(route.label), colours[path])} brings {goals} of the {size}: {along} ="
            f" {tint(f'{goals}/{size}', colours[path])}"
        )
        stages.append(stage(words, tree.draw(PICTURE)).passing())
    terms = " + ".join(tint(f"{branch.goals}/{size}", colours[path]) for path, branch in scoring.items())
    total = bold(out_of(sum(branch.goals for branch in scoring.values()), size))
    again = " for one roll of the dice" if rules.penalties else ""
    return [*stages, stage(f"Add the routes. P(goal){again} = {terms or 0} = {total}", tree.draw(PICTURE))]


def whole_tree(rules: Sport, answers: bool) -> Scene:
    """Every way that a rush can go: the tree to finish, or its answers and the sum of its routes."""
    if not isinstance(rules, Hockey):
        raise Refusal("The tree belongs to hockey. Choose hockey rules.")
    size = tree_size(rules)

    def tree(depth: int) -> TreeDiagram:
        twigs = [_twig(branch, depth) for branch in frequency_tree(rules)]
        return TreeDiagram(twigs, str(size), longest_end=f"{size}/{size}")

    if not answers:
        return scene(
            stage(
                f"Imagine {size} rushes. How many do you expect on each first branch?", tree(0).draw(PICTURE)
            ),
            stage(
                "Now finish the tree on your sheet. Then add up the routes that score.", tree(1).draw(PICTURE)
            ),
        )
    return scene(
        stage("Check your whole numbers.", tree(2).draw(PICTURE)),
        stage(
            "Each branch takes a fraction of what comes before it. Which routes score?", tree(3).draw(PICTURE)
        ),
        *_adding_the_routes(rules, tree(3)),
    )


def rush_tree(period: Period, answers: str = "") -> Scene:
    """The same, for a lesson."""
    return whole_tree(period.rules, bool(answers))
