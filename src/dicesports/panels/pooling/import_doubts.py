"""Signs that a file which can be read is still not the one that the teacher meant."""

from ...course.experiments.report import Reporting
from ...course.lessons import by_topic
from ...reading.counts import under_headings
from ...reading.outline import Layout
from ...reading.sheets import sheets


def meant_for_elsewhere(content: bytes | str, report: Reporting) -> str:
    """Where a file belongs, if it lacks this report's headings and has another's."""
    reports = [(lesson.number, kind(lesson.rules).report) for lesson, kind in by_topic().values()]
    lessons = {other.fields: (number, other.kind) for number, other in reports}
    tables = list(map(Layout, sheets(content)))
    found = [fields for fields in {report.fields, *lessons} if any(under_headings(t, fields) for t in tables)]
    if not found or report.fields in found:
        return ""
    number, kind = lessons[max(sorted(found), key=len)]
    if kind == "score":
        return "This looks like a file of scores. Import those in Free play, or where the games were played."
    return f"This looks like a file of lesson {number}'s counts. That lesson has a separate import for them."
