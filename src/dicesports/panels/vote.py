"""The class's vote, before the lesson and after it."""

from ..charts.bars import Bars
from ..classroom.course import Topic
from ..classroom.page import HANDS, Page
from ..rules.table import as_html
from ..rules.wording import counted
from .chart_view import ChartView
from .joining import Joining
from .panel import Pane, Panel, bar, paragraph, stage
from .session import Session


class Vote(Panel):
    """A show of hands, or votes from devices. The second vote stands beside the first."""

    title = "Vote"

    def __init__(self, session: Session, topic: Topic, when: str) -> None:
        super().__init__(session)
        self.topic, self.when, self.ballot = topic, when, topic.ballot(when)
        question = Pane("The question")
        options = "".join(f"<li>{as_html(option)}</li>" for option in topic.options)
        question.show(paragraph(topic.vote, "big") + f'<ol type="A" class="ds-options">{options}</ol>')
        example = " ".join(["12", "10", "8", "0"][: len(topic.options)])
        self.hands = self.entry("Hands up for each, in order", self._count, f"{example}, then Enter")
        self.view, self.joining = ChartView(self), Joining(self, lambda: self.ballot)
        self.arrange(
            bar(self.button("Undo", self._undo), self.joining.button),
            stage([question, self.hands, self.note], self.view.box),
            self.joining.box,
        )

    def _page(self, when: str) -> Page:
        return self.session.store.page(self.session.group.id, self.topic.ballot(when).topic)

    def _count(self, text: str) -> str:
        hands = self.ballot.read(text)
        self._page(self.when).put(HANDS, hands)
        return f"Saved {counted(sum(hands), 'vote')}. To change them, type them again."  # type: ignore[arg-type]

    def _undo(self) -> str:
        return f"Undid {self._page(self.when).undo()}."

    def _votes(self, when: str) -> tuple[int, ...]:
        """Hands count pupils and devices count pairs, so only the way that was used last is counted."""
        entries = self._page(when).entries()
        alike = [entry.value for entry in entries if (entry.pair == HANDS) == (entries[-1].pair == HANDS)]
        votes = [vote for vote in alike if isinstance(vote, tuple)]
        return tuple(sum(vote[n] for vote in votes) for n in range(len(self.topic.options)))  # type: ignore[misc]

    def refresh(self) -> None:
        self.joining.refresh()
        voters = {entry.pair for entry in self._page(self.when).entries()}
        held_back = self.session.room.get("hidden") and not voters >= set(
            range(1, self.session.group.pairs + 1)
        )
        if self.joining.live and (not voters or held_back):
            self.view.instead(self.joining.poster())
        elif not voters:
            self.view.wait("The votes will appear here.")
        else:
            times = dict.fromkeys(("before", self.when))
            series = tuple((when.capitalize(), self._votes(when)) for when in times)
            self.view.show(
                Bars(f"{self.session.group.name}: our vote", "Answer", "Votes", self.topic.options, series)
            )
