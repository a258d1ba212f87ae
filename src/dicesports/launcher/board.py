"""What the board needs of the server."""

import logging
from typing import Any

from nbclient.exceptions import DeadKernelError
from tornado.websocket import WebSocketClosedError


def without_derivations(_: object, notebook: Any, **__: object) -> Any:
    """These cells draw charts that the board never shows, so it does not run them."""
    notebook.cells = [cell for cell in notebook.cells if "derivation" not in cell.metadata.get("tags", ())]
    return notebook


def without_mathjax(page: dict[str, Any], **_: object) -> dict[str, Any]:
    """The board has no use for MathJax, which Voilà would fetch from the internet."""
    return page | {
        "disabledExtensions": [*page.get("disabledExtensions", []), "@jupyterlab/mathjax2-extension"]
    }


def worth_logging(record: logging.LogRecord) -> bool:
    """Leaving a board while it loads stops its kernel. That is no fault, and needs no traceback."""
    left_early = record.exc_info and isinstance(record.exc_info[1], DeadKernelError | WebSocketClosedError)
    return not left_early and "Kernel died while waiting" not in str(record.msg)
