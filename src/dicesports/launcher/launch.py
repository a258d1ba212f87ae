"""Starting one JupyterLab server, on this computer alone, in the teacher's folder."""

import json
import logging
import os
import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from typing import Any
from urllib.request import ProxyHandler, build_opener

from jupyter_core.paths import jupyter_runtime_dir
from jupyter_server.serverapp import list_running_servers
from jupyterlab.labapp import LabApp
from traitlets.config import Config

from .. import folders
from ..reading.sheets import MOST_BYTES
from ..storage import preferences
from ..storage.database import OPENED_FILE
from ..storage.store import Store
from ..text import checks
from ..text.checks import Refusal
from .board import without_derivations, without_mathjax, worth_logging
from .copies import copy_lessons
from .kernels import BoardKernels

PORT = 8888
FORGOTTEN_AFTER = 60  # seconds, for an idle kernel whose JupyterLab page has gone
LAB_SETTINGS = {
    "@jupyterlab/apputils-extension/notification": {"fetchNews": "false", "checkForUpdates": False},
    "@jupyterlab/notebook-extension/tracker": {"windowingMode": "none"},  # or panels lose focus on scrolling
}


def _start_page(url: str, token: str) -> str:
    return f"{url}dicesports?token={token}"


def _already_open(home: Path) -> str | None:
    """The start page of a kit that is running in this folder."""
    for server in list_running_servers():
        if Path(server["root_dir"]) == home and server["hostname"] == "127.0.0.1":
            address = _start_page(server["url"], server["token"])
            try:
                build_opener(ProxyHandler({})).open(address, timeout=5).close()
            except OSError:
                continue
            return address
    return None


def _last_port() -> int:
    """A browser keeps waiting lines for one address, so the kit goes back to the port that it last had."""
    with suppress(Refusal):
        return checks.whole(preferences.chosen("port"), "The port", 1, 65535)
    return PORT


def _settings(home: Path, port: int | None) -> dict[str, dict[str, Any]]:
    return {
        "ServerApp": {
            "ip": "127.0.0.1",
            "port": port or _last_port(),
            "root_dir": str(home),
            "open_browser": False,
            "allow_root": True,
            "answer_yes": True,
            "kernel_manager_class": BoardKernels,
            "terminals_enabled": False,
            "jpserver_extensions": {
                "jupyterlab": True,
                "dicesports.launcher.extension": True,
                "voila.server_extension": True,
                "jupyter_lsp": False,
            },
            "tornado_settings": {"mathjax_url": "", "websocket_max_message_size": 2 * MOST_BYTES},
        },
        "LabApp": {
            "default_url": "/dicesports",
            "open_browser": False,
            "news_url": None,
            "check_for_updates_class": "jupyterlab.NeverCheckForUpdate",
            "extension_manager": "readonly",
            "user_settings_dir": str(home / ".jupyter" / "settings"),
            "workspaces_dir": str(home / ".jupyter" / "workspaces"),
        },
        "MappingKernelManager": {"cull_idle_timeout": FORGOTTEN_AFTER, "cull_interval": 10},
        # A lesson's widgets arrive in a rush, and Jupyter would drop whatever came too fast.
        "ZMQChannelsWebsocketConnection": {"limit_rate": False},
        # Each panel reaches the board as it is made, so none is looked for before it has arrived.
        "VoilaConfiguration": {
            "template": "dicesports",
            "progressive_rendering": True,
            "prelaunch_hook": without_derivations,
            "page_config_hook": without_mathjax,
        },
    }


def _set_aside_own_jupyter(home: Path) -> None:
    """Leave out the teacher's own Jupyter password, settings, extensions and start-up scripts."""
    runtime = jupyter_runtime_dir()  # where a second launch looks for this one
    for name in [name for name in os.environ if name.startswith("JUPYTER")]:
        del os.environ[name]
    os.environ.update(
        DICESPORTS_HOME=str(home),
        JUPYTER_NO_CONFIG="1",
        JUPYTER_PATH=str(Path(__file__).parent / "share"),
        JUPYTER_DATA_DIR=str(home / ".jupyter" / "data"),
        JUPYTER_RUNTIME_DIR=runtime,
        IPYTHONDIR=str(home / ".jupyter" / "ipython"),
    )


def _open_saved_classes() -> None:
    """Begin the file if there is none, so that a lesson which finds it missing knows that it has gone."""
    store = Store()
    with suppress(Refusal):  # each lesson says what is wrong with it
        store.revision()
    if store.path.exists():
        os.environ[OPENED_FILE] = str(store.path)


def _announce(address: str, browser: bool, words: str) -> None:
    print(f"{words}\n\n    {address}\n", flush=True)
    if browser:
        threading.Thread(target=webbrowser.open, args=(address,)).start()  # some browsers do not return


def launch(browser: bool, port: int | None) -> None:
    """Open the kit, and run until it is stopped. A second launch shows the first one's page."""
    home = folders.home().resolve()
    copy_lessons(home)
    if address := _already_open(home):
        _announce(address, browser, "Dice Sports is already running. Its start page is at:")
        return
    for plugin, settings in LAB_SETTINGS.items():
        path = home / ".jupyter" / "settings" / f"{plugin}.jupyterlab-settings"
        if not path.exists():
            folders.write(path, json.dumps(settings).encode())
    _set_aside_own_jupyter(home)
    _open_saved_classes()
    logging.disable(logging.WARNING)  # Jupyter's chatter would bury the one line that the teacher needs
    logging.captureWarnings(True)
    server = LabApp.initialize_server(argv=[], config=Config(_settings(home, port)))
    server.log.addFilter(lambda record: "To access the server" not in str(record.msg))
    for log in (server.log, logging.getLogger("tornado.application")):
        log.addFilter(worth_logging)
    preferences.choose("port", str(server.port))
    busy = f"Port {port} was busy, so another is used.\n" if port and port != server.port else ""
    words = (
        f"{busy}Dice Sports is running. Lessons and classes are kept in {home}\n"
        "Leave this window open. To stop, press Ctrl+C. The start page is at:"
    )
    server.io_loop.add_callback(
        _announce, _start_page(server.connection_url, server.identity_provider.token), browser, words
    )
    server.start()
