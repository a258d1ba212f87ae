"""Small trees, built a level at a time."""

from collections.abc import Callable
from typing import Any

from ...charts.figures.tree import tree
from ...course.lesson import CourseLesson
from ...questions.small_tree import IN_FULL
from ...text.checks import Refusal
from ...text.table import stacked
from ...widgets.panel import Pane, bar, paragraph, stage
from ..lesson_panel import LessonPanel
from ..rules_choice import RulesChoice

STAGES = 4  # nothing, the first counts, the second counts, and the fractions


class SmallTrees(LessonPanel):
    """Each of a lesson's trees in turn: its whole numbers, and then its fractions."""

    title = "A tree diagram"
    remembers = ("at",)

    def __init__(self, choice: RulesChoice, lesson: CourseLesson[Any]) -> None:
        super().__init__(choice.session)
        self.choice, self.lesson = choice, lesson
        self.words, self.picture = Pane("What the tree shows", "fill working"), Pane("The tree")
        buttons = self.button("Show more", self._more, "main"), self.button("Start again", self.reset)
        self.arrange(bar(*buttons), stage([self.words, self.note], self.picture, style="pictured"))

    def subject(self) -> object:
        return self.choice.rules

    def reset(self) -> None:
        self.trees, self.at = self.lesson.small_trees(self.choice.rules), 0
        if not self.trees:
            raise Refusal("This lesson has no small tree by these rules.")

    def reveals(self) -> list[Callable[[], object]]:
        return [self._more] * (STAGES * len(self.trees) - 1 - self.at)

    def _more(self) -> None:
        self.at += bool(self.reveals())

    def refresh(self) -> None:
        shown, stage = self.trees[self.at // STAGES], self.at % STAGES
        twigs = shown.twigs(stage, IN_FULL if stage == STAGES - 1 else "", blank="?")
        lines = "".join(f"<p>{stacked(line)}</p>" for line in shown.says[stage].splitlines())
        self.words.show(paragraph(shown.title, "big") + lines)
        self.picture.show(tree(twigs, str(shown.trials)).svg)
