"""The counts of a check that was undecided, which are kept until the pupil's code changes."""

import reprlib
from collections import Counter
from types import CodeType, FunctionType

_KEPT: dict[str, tuple[list[object], Counter[int]]] = {}  # for each kind of task: the code, and its counts
_IN_FULL = reprlib.Repr()
_IN_FULL.maxlist = _IN_FULL.maxtuple = _IN_FULL.maxdict = _IN_FULL.maxset = 100


def _names_in(code: CodeType) -> set[str]:
    inner = (_names_in(part) for part in code.co_consts if isinstance(part, CodeType))
    return set(code.co_names).union(*inner)


def _as_written(function: object) -> list[object]:
    """A function's code, with that of the pupil's other functions that it calls, and the values they use."""
    theirs = getattr(function, "__globals__", {})
    found: list[object] = []
    waiting, seen = [function], set()
    while waiting:
        thing = waiting.pop()
        if not (isinstance(thing, FunctionType) and thing.__globals__ is theirs):
            found.append((_IN_FULL.repr(thing), id(thing) if callable(thing) else None))
        elif thing not in seen:
            seen.add(thing)
            found.append(thing.__code__)
            waiting += [theirs[name] for name in sorted(_names_in(thing.__code__)) if name in theirs]
            waiting += [cell.cell_contents for cell in thing.__closure__ or ()]
            waiting += thing.__defaults__ or ()
    return found


def keep_counts(function: object, task: str, counts: Counter[int]) -> None:
    """Keep them for the next check."""
    _KEPT[task] = _as_written(function), counts


def counts_so_far(function: object, task: str) -> Counter[int]:
    """The counts that were kept, if they came from this very code. They are given only once."""
    code, counts = _KEPT.pop(task, (None, Counter()))
    return counts if code == _as_written(function) else Counter()
