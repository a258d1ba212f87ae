"""A lesson's key words, with the pictures and meanings that are on its sheet."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...charts.pictures import PICTURES
from ...course.words import WORDS, capitalized


@dataclass(frozen=True, repr=False)
class KeyWordsPanel:
    """Some of the key words, as a row of cards."""

    names: Sequence[str]

    def __repr__(self) -> str:
        return "\n".join(f"{capitalized(name)}: {WORDS[name].meaning}" for name in self.names)

    def _repr_html_(self) -> str:
        cards = "".join(
            f"<div>{PICTURES[WORDS[name].picture].svg}<p><b>{capitalized(name)}:</b>"
            f" {WORDS[name].meaning}</p></div>"
            for name in self.names
        )
        return f'<div class="ds-key-words">{cards}</div>'
