"""Building a tree in stages, and answering questions on it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from ...charts.figures.tree import Twig
from ...questions.small_tree import IN_FULL, SmallTree
from ...questions.steps import Step, comes_to, worked_out
from ...scenes.lettering import bold, tint
from ...scenes.scene import PICTURE, Stage, stage
from ...scenes.trees import Path, TreeDiagram, coloured, routes_of


def product_along(twigs: Sequence[Twig]) -> str:
    """The sum for one route, and what it comes to."""
    product = " × ".join(twig.chance or "" for twig in twigs)
    return f"{product} = {comes_to(product)}" if twigs[1:] else product


def with_room_for_products(tree: TreeDiagram) -> TreeDiagram:
    """The same tree, far enough to the left for any route's product."""
    return replace(
        tree, longest_end=max((product_along(twigs) for _, twigs in routes_of(tree.twigs)), key=len)
    )


def lighting(tree: TreeDiagram, colours: Mapping[Path, str]) -> TreeDiagram:
    """The same tree, with some routes lit and their products at their ends."""
    routes = dict(routes_of(tree.twigs))
    return replace(tree, lit=colours, ends={path: product_along(routes[path]) for path in colours})


def added_up(terms: Sequence[str], colours: Sequence[str]) -> str:
    """Some routes' probabilities in their colours, and their sum."""
    results = worked_out(Step(sum=" + ".join(terms)), is_last=True).results
    *working, answer = [" + ".join(map(tint, terms, colours)), *results]
    return " = ".join([*working, bold(answer)]) if working else answer


def answered_on(tree: TreeDiagram, asks: str, event: str, paths: Sequence[Path]) -> list[Stage]:
    """A question under a plain tree; each of its routes lit in turn; and then their sum."""
    tree, colours, routes = with_room_for_products(tree), coloured(paths), dict(routes_of(tree.twigs))
    stages = [stage(asks, tree.draw(PICTURE))]
    for count, path in enumerate(paths if paths[1:] else (), 1):
        name = tint(", then ".join(twig.label for twig in routes[path]), colours[path])
        words = f"{'One' if count == 1 else 'Another'} route is “{name}”. Multiply along it."
        stages.append(stage(words, lighting(tree, coloured(paths[:count])).draw(PICTURE)).passing())
    terms = [product_along(routes[path]).rpartition(" = ")[2] for path in paths]
    how = "Add the routes." if paths[1:] else "There is one route. Multiply along it."
    total = f"{how} P({event}) = {added_up(terms, list(colours.values()))}"
    return [*stages, stage(total, lighting(tree, colours).draw(PICTURE))]


def finished(source: SmallTree) -> TreeDiagram:
    """A small tree with all its counts and fractions."""
    return TreeDiagram(source.twigs(2, IN_FULL), str(source.trials), source.headings)


def built_up(source: SmallTree) -> list[Stage]:
    """A small tree with no numbers, its first counts, its second counts, and then its fractions."""
    stages = []
    for depth, words in enumerate(source.says):
        twigs = source.twigs(depth, IN_FULL if depth == len(source.says) - 1 else "")
        stages.append(stage(words.replace("\n", " "), replace(finished(source), twigs=twigs).draw(PICTURE)))
    return stages
