"""Wrong answers that many skills share."""

from ...questions.question import Slip
from .picker import insist


def share_slips(wanted: int, total: int, things: str) -> list[Slip]:
    """The usual way to go wrong with so many out of a total."""
    insist(0 < wanted < total)
    insist(2 * wanted != total)  # one half could be a guess
    return [(f"{wanted}/{total - wanted}", f"The bottom number must count all the {things}.")]
