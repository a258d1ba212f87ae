"""What the kit adds to a Jupyter server: the start page, the printouts and the live room."""

import os
import secrets
from pathlib import Path
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import APIHandler, AuthenticatedFileHandler, JupyterHandler
from jupyter_server.serverapp import ServerApp
from tornado import ioloop, web
from tornado.httputil import url_concat

from .. import folders
from ..lab.page import FILE_NAME
from ..live import control
from ..printing.settings import PAPERS
from ..storage import preferences
from ..storage.store import Store
from ..text.checks import Refusal
from .class_choices import follow_link, start_class
from .handout import ZIP_NAME, pupils_zip
from .kernels import BoardKernels
from .making import JobPage, Make, PracticePage
from .orders import KINDS
from .start_page import everything_page, needs_a_class, new_class_page, page, start_page


def _arguments(handler: JupyterHandler) -> dict[str, str]:
    return {name: handler.get_argument(name) for name in handler.request.arguments}


class NewClass(JupyterHandler):
    """The form that starts a class."""

    @web.authenticated
    def get(self) -> None:
        self.finish(new_class_page(self.base_url, self.xsrf_token.decode(), {}))

    @web.authenticated
    def post(self) -> None:
        try:
            start_class(Store(), said := _arguments(self))
        except Refusal as refusal:
            self.finish(new_class_page(self.base_url, self.xsrf_token.decode(), said, str(refusal)))
        else:
            self.redirect(f"{self.base_url}dicesports", status=303)


class StartPage(JupyterHandler):
    """The next lesson, or the list of everything. Only the kit's own server is set up to offer the board."""

    @web.authenticated
    async def get(self, everything: str | None) -> None:
        self.xsrf_token  # noqa: B018  Reading it sets the cookie that lets a board page stop its kernel.
        root = Path(self.contents_manager.root_dir)
        kernels = self.kernel_manager if isinstance(self.kernel_manager, BoardKernels) else None
        said = _arguments(self)
        if said.get("paper") in PAPERS:
            preferences.choose("paper", said["paper"])
        server = root, self.base_url, kernels is not None
        if everything:
            await self.finish(everything_page(*server))
        elif needs_a_class():
            await self.finish(new_class_page(self.base_url, self.xsrf_token.decode(), {}))
        elif said.keys() & {"class", "route", "minutes", "taught"}:
            self._follow_link(said)
        else:
            await self.finish(start_page(*server, said.get("lesson", "")))
        if kernels is not None:
            await kernels.keep_one_ready()

    def _follow_link(self, said: dict[str, str]) -> None:
        """Make its choice, and go on to an address that would not make it again if it were reloaded."""
        try:
            follow_link(Store(), said)
        except Refusal as refusal:
            self.finish(page("refused.html", lines=[str(refusal)], back=self.request.path))
        else:
            lesson = {"lesson": said["lesson"]} if said.get("lesson") else {}
            self.redirect(url_concat(self.request.path, lesson))


class ReadyMadeFiles(AuthenticatedFileHandler):
    """The ready-made PDFs and the Dice lab."""

    @property
    def content_security_policy(self) -> str:
        return "frame-ancestors 'self'"  # a sandbox would stop the browser's PDF viewer, and the lab's memory


class PupilsZip(JupyterHandler):
    """The pupils' notebooks, to give out."""

    @web.authenticated
    def get(self) -> None:
        self.set_header("Content-Type", "application/zip")
        self.set_attachment_header(ZIP_NAME)
        self.finish(pupils_zip())


class Live(APIHandler):
    """Orders from a lesson to the room. Lessons have a key, since a Jupyter with a password has no token."""

    def initialize(self, host: control.RoomHost, key: str) -> None:
        given = self.request.headers.get("Authorization", "")
        self.host, self.from_a_lesson = host, secrets.compare_digest(given.encode(), f"token {key}".encode())

    def check_xsrf_cookie(self) -> None:
        if not self.from_a_lesson:
            super().check_xsrf_cookie()

    @allow_unauthenticated
    async def post(self) -> None:
        if not (self.from_a_lesson or self.current_user):
            raise web.HTTPError(403)
        try:
            answer = await self.host.obey(self.get_json_body() or {})
        except Refusal as refusal:
            answer = {"error": str(refusal)}
        await self.finish(answer)


def forget_widgets(model: dict[str, Any], **_: object) -> None:
    """Save no widget's state in a lesson, whatever JupyterLab is set to do: it could hold a class list."""
    if model.get("type") == "notebook" and (content := model.get("content")):
        cells = content.get("cells", [])
        if any("dicesports" in "".join(cell.get("source", "")) for cell in cells):
            content.get("metadata", {}).pop("widgets", None)
            for output in (output for cell in cells for output in cell.get("outputs", [])):
                output.get("data", {}).pop("application/vnd.jupyter.widget-view+json", None)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]


def _load_jupyter_server_extension(server: ServerApp) -> None:
    base, key = server.base_url, secrets.token_hex(24)
    routes = [
        (f"{base}dicesports(/everything)?/?", StartPage),
        (f"{base}dicesports/class", NewClass),
        (f"{base}dicesports/practice", PracticePage),
        (f"{base}dicesports/make/({'|'.join(KINDS)})", Make),
        (rf"{base}dicesports/made/(\w+)/(.*)", JobPage),
        (
            rf"{base}dicesports/worksheets/(.*\.(?:pdf|xlsx|docx|pptx|ttf)|{FILE_NAME})",
            ReadyMadeFiles,
            {"path": str(folders.shipped("worksheets"))},
        ),
        (f"{base}dicesports/{ZIP_NAME}", PupilsZip),
        (base + control.ROUTE, Live, {"host": control.RoomHost(), "key": key}),
    ]
    server.web_app.add_handlers(".*", routes)
    server.contents_manager.register_pre_save_hook(forget_widgets)

    def tell_kernels() -> None:  # once the server is running, when its port is known
        os.environ.update({control.SERVER: server.connection_url, control.TOKEN: key})

    ioloop.IOLoop.current().add_callback(tell_kernels)
