"""Every key word with its picture, and the words of the two sports."""

from ...printing import blocks as b
from ...printing.blocks import Block, Document
from ...text.wording import listed
from ..lessons import LESSONS
from ..words import SPORTS_WORDS, WORDS, Word, capitalized


def _entry(name: str, word: Word) -> Block:
    lessons = [lesson.number for lesson in LESSONS.values() if name in lesson.words]
    return {
        "kind": "entry",
        "name": capitalized(name),
        "text": f"{capitalized(word.meaning)} {word.example}".strip(),
        "note": f"{'Lessons' if lessons[1:] else 'Lesson'} {listed(lessons)}" if lessons else "",
        "picture": b.picture(word.picture),
    }


def glossary() -> Document:
    """The words in alphabetical order, on two sides."""
    words = [_entry(name, WORDS[name]) for name in sorted(WORDS, key=str.lower)]
    sports = [b.heading("Words from the games"), *(_entry(*item) for item in SPORTS_WORDS.items())]
    half = (len(words) + len(SPORTS_WORDS)) // 2
    return Document(
        "Glossary", [words[:half], [*words[half:], *sports]], about="Glossary", size=11.5, spread=0
    )
