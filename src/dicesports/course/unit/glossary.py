"""The key words and the words of the two sports, each with its picture and room for another language."""

from collections.abc import Mapping

from ...printing import blocks as b
from ...printing.document import Document
from ...questions.question import Block
from ..words import SPORTS_WORDS, WORDS, Word, capitalized


def word_table(words: Mapping[str, Word], examples: bool = False) -> Block:
    """Some words, in the order given."""
    rows = [
        (
            capitalized(name),
            b.picture(word.picture, 2),
            f"{capitalized(word.meaning)} {word.example * examples}".strip(),
        )
        for name, word in words.items()
    ]
    head = ("Word", "", "What it means", "In my home language")
    return b.table(head, rows, (1.7, 0.8, 4.4, 2.2), left=(0, 2), row_heads=True)


def in_order(names: set[str]) -> dict[str, Word]:
    """Some key words, from A to Z."""
    return {name: WORDS[name] for name in sorted(names, key=str.lower)}


def glossary() -> Document:
    """Every word with an example, on two sides."""
    words, half = list(in_order(set(WORDS)).items()), (len(WORDS) + len(SPORTS_WORDS)) // 2
    front, back = (word_table(dict(some), examples=True) for some in (words[:half], words[half:]))
    sports = [b.Heading("Words from the games"), word_table(SPORTS_WORDS)]
    return Document("Glossary", [[front], [back, *sports]], about="Glossary", size=11, spread=0)
