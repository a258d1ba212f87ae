"""Signs that a file which can be read is still not the one that the teacher meant."""

from ..course.lessons import by_topic
from ..course.report import Report
from ..reading.counts import headings_found
from ..reading.rows import Reading
from ..text.wording import counted, listed, plural

MOST_NAMED = 6


def meant_for_elsewhere(content: bytes | str, report: Report) -> str:
    """Where a file belongs, if it lacks this report's headings and has another's."""
    reports = [(lesson.number, kind(lesson.rules).report) for lesson, kind in by_topic().values()]
    lessons = {other.fields: (number, other.kind) for number, other in reports}
    found = headings_found(content, {report.fields, *lessons})
    if not found or report.fields in found:
        return ""
    number, kind = lessons[max(sorted(found), key=len)]
    if kind == "score":
        return "This looks like a file of scores. Import those in Free play, or where the games were played."
    return f"This looks like a file of lesson {number}'s counts. That lesson has a separate import for them."


def beyond_the_class(reading: Reading, reporters: int, who: str) -> str:
    """Any numbers that nobody in the class has, which are often slips of the finger."""
    beyond = sorted({row.pair for row in reading.rows if row.pair and row.pair > reporters})
    if not beyond:
        return ""
    more = [f"{len(beyond) - MOST_NAMED:,} more"] if beyond[MOST_NAMED:] else []
    return (
        f"The class has {counted(reporters, who)}, but the file has {plural(who) if beyond[1:] else who}"
        f" {listed([*beyond[:MOST_NAMED], *more])}. Check the numbers before you save."
    )
