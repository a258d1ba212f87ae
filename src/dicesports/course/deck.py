"""A period's slides: the scenes of its lesson.md, with a slide for each stage that matters."""

from collections.abc import Iterator

from ..printing.settings import LENGTHS
from ..printing.slides.file import Slide
from ..scenes.lettering import plain
from .scenes.catalogue import draw
from .scenes.period import Period
from .script import PARTS, Cue, PlanStep

LATER_PAGES = (
    "Show the next few slides only if many chose wrongly: each puts one slip right, and then comes a fresh"
    " check."
)


def _timing(step: PlanStep, minutes: int | None) -> str:
    lengths = [minutes] if minutes else LENGTHS
    timed = (f"{step.minutes[length] or 'leave it out'} in a period of {length}" for length in lengths)
    return f"Minutes for this step: {'; '.join(timed)}."


def _slides(
    period: Period, step: PlanStep | None, cue: Cue, minutes: int | None, lab: str
) -> Iterator[Slide]:
    pages = [page for page in draw(period, cue.show).pages if page.on_slides]
    way = ""
    if step and cue.in_the_lab:
        way = (
            f"To do this live, open the Dice lab. Choose Lessons and start lesson {period.lesson.label}."
            f" Press Teacher, then {PARTS[cue.in_the_lab.replace('spot', 'bars')]}."
        )
    for page in pages:
        is_spare = page is not pages[0]
        notes = [*cue.notes, *map(plain, (*page.notes, *page.last_notes))] if not is_spare else [LATER_PAGES]
        for one in (one for one in page.stages if not one.is_passing):
            yield Slide(
                step=step.name if step else f"Lesson {period.lesson.label}",
                title=cue.headline,
                words=cue.words,
                shapes=one.shapes,
                notes="\n".join([*notes, *([_timing(step, minutes)] if step else [period.plan.bring])]),
                clock=f"{step.minutes[minutes or LENGTHS[1]]} min" if step else "",
                link=(way, lab) if way else None,
            )


def slides_of(period: Period, minutes: int | None, lab: str) -> list[Slide]:
    """All of them, for one length of period or for any. The lab is the address that their links go to."""
    return [
        slide
        for step, cue in period.cues()
        if not (step and minutes and not step.minutes[minutes])
        for slide in _slides(period, step, cue, minutes, lab)
    ]
