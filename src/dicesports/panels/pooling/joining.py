"""The strip on the board that lets pupils' devices join."""

import sys
from collections.abc import Callable

import ipywidgets as W
import segno

from ...course.experiments.report import Reporting
from ...live import control
from ...text.checks import Refusal
from ...text.table import as_html
from ...widgets.panel import LOCK, bar, offer, paragraph, reveal, styled
from ..lesson_panel import LessonPanel
from ..session import is_live

FIREWALLS = {"win32": "Windows Defender Firewall", "darwin": "the macOS firewall"}


def _if_nobody_joins(address: str, has_others: bool) -> str:
    """What to try, and what to ask IT for."""
    firewall, port = FIREWALLS.get(sys.platform, "this computer's firewall"), address.rpartition(":")[2]
    return (
        (
            "If nobody can join, try another from the Address list, or ask"
            if has_others
            else "If nobody can join, ask"
        )
        + f" IT to let Python use TCP port {port} in {firewall}. The network may also keep devices apart."
        " You can always type the results."
    )


class Joining:
    """A button that opens the room for one report, and the room's address and controls."""

    def __init__(self, panel: LessonPanel, report: Callable[[], Reporting]) -> None:
        self.session, self.report = panel.session, report
        self.button = panel.button("Let pupils join", self._open)
        self._note = panel.note
        self.button.layout.width = "10.5em"
        self._asked: object = None
        panel.note.on_msg(lambda _, message, __: self._follow(panel) if "follow" in message else None)
        self.invite = styled(W.HTML(), "invite")
        self.hide = panel.tick("Hide the results until all are in", lambda hide: self._tell(hide=hide))
        self.lock = panel.tick("Lock the room", lambda lock: self._tell(lock=lock))
        self.taken = panel.dropdown("Number", style="narrow")
        self.address = panel.dropdown("Address")
        free, close = panel.button("Free it", self._free), panel.button("Close the room", self._close)
        self.box = styled(
            W.HBox(
                [
                    self.invite,
                    bar(
                        self.hide,
                        self.lock,
                        self.taken,
                        free,
                        panel.button("Free all", self._free_all),
                        close,
                        self.address,
                        style="small teacher",
                    ),
                ]
            ),
            "join",
        )
        reveal(self.box, False)

    def _tell(self, **order: object) -> None:
        self.session.room = control.tell(**order)

    def _ask(self, **more: object) -> None:
        self._tell(class_uid=self.session.school_class.uid, ask=self.report().data(), **more)

    def _asking(self) -> object:
        return self.session.room and (self.session.room["class"], self.session.room["ask"])

    def _open(self) -> str:
        self._ask(over=False)
        self._note.send({"into_view": True})
        return "The room is open. Devices that have joined now show this question."

    def _follow(self, panel: LessonPanel) -> None:
        """The board has reached this panel's part of the lesson, so devices in this class's room do too."""
        with LOCK:
            panel.attempt(self._ask_if_open)
            self.session.sync()

    def _ask_if_open(self) -> None:
        if self.session.has_room and not self.live:
            self._ask()

    def _free(self) -> str:
        if not (number := self.taken.value):
            raise Refusal("Choose a number from the list first.")
        self._tell(free=number)
        return f"Number {number} is free. Anything it sent is still here."

    def _free_all(self) -> str:
        self._tell(free_all=True, lock=False)
        return "Every number is free. When the pairs have their own again, lock the room."

    def _close(self) -> str:
        self._tell(close=True)
        return "The room is closed. Everything that was sent is saved."

    @property
    def live(self) -> bool:
        """Whether devices are being asked for this report."""
        return is_live(self.session, self.report())

    def _invitation(self) -> tuple[str, str]:
        code, address = self.session.room["code"], self.address.value
        if not address:
            return "", paragraph(
                "This computer is not on a network. Join the school's, or type the results.", "big"
            )
        picture = segno.make_qr(f"http://{address}/#{code}").svg_inline(omitsize=True, light="#fff", border=2)
        words = f'<p class="ds-big">Go to {as_html(address)}<br>Class code: {code[:3]} {code[3:]}</p>'
        return picture.replace("<svg", '<svg role="img" aria-label="QR code for joining"', 1), words

    def poster(self) -> str:
        """The invitation, large enough to scan from the back of the room."""
        return '<div class="ds-middle">{}{}</div>'.format(*self._invitation())

    def refresh(self, is_over: bool = False) -> None:
        """Show the room, if it is open for this report. One that is over stays so until it is asked again."""
        if self._asked and self._asked == self._asking():
            self._ask_if_open()  # devices follow a change of rules
        if is_over and self.live and not self.session.room["over"]:
            self._tell(over=True)
        self._note.asks = "vote" if self.report().kind == "vote" else "results"
        reveal(self.box, live := self.live)
        self._asked = self._asking() if live else None
        can_ask = self.session.has_room and (not live or self.session.room["over"])
        self.button.description = "Ask the devices" if can_ask else "Let pupils join"
        reveal(self.button, not is_over)
        if live:
            room = self.session.room
            self.hide.value, self.lock.value = room["hidden"], room["locked"]
            offer(self.taken, {0: "…", **{number: number for number in room["taken"]}})
            offer(self.address, room["addresses"])
            reveal(self.address, len(room["addresses"]) > 1)
            picture, words = self._invitation()
            if picture:
                advice = _if_nobody_joins(self.address.value, len(room["addresses"]) > 1)
                words += paragraph(advice, "small ds-teacher")
            if picture and not room["taken"]:
                words += paragraph("If nobody can join, open Teacher.", "small ds-to-the-drawer")
            self.invite.value = f"<div>{picture}<div>{words}</div></div>"
