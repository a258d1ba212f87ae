"""The pupils' notebooks as one zip file, with just the part of the package that they need."""

import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

from .. import folders
from ..pupils.notebooks import NOTEBOOKS
from .copies import PUPILS, without_outputs

ZIP_NAME = "dice-sports-for-pupils.zip"
# The layers from `pupils` down. The import contract in pyproject.toml keeps them from needing any other.
LAYERS = (
    "text",
    "folders.py",
    "rules",
    "competitions",
    "results",
    "charts",
    "questions",
    "widgets",
    "pupils",
)
READ_ME = """Dice Sports

Each of these notebooks takes about 40 minutes, on your own or with a partner.

{notebooks}

1. Unzip this folder somewhere that you can save files.
2. Open Jupyter, and find the folder in the list on the left.
3. Double-click a notebook, and read the steps at the top.

Keep the notebooks beside the folder called dicesports, because they need it.
They also need Python 3.11 or newer, and three packages. Before the lesson, a
teacher can install those with this line:

    pip install matplotlib ipywidgets anywidget

In Colab, upload a notebook. Upload this zip under Files, and run this line first:

    !unzip -n {zip_name}
"""


def pupils_zip() -> bytes:
    """The notebooks as they were shipped, with no solutions and no outputs."""
    file = io.BytesIO()
    with ZipFile(file, "w", ZIP_DEFLATED) as archive:
        for notebook in NOTEBOOKS:
            path = folders.shipped("notebooks") / PUPILS / f"{notebook.name}.ipynb"
            blank = without_outputs(json.loads(path.read_text(encoding="utf-8")))
            archive.writestr(path.name, json.dumps(blank, indent=1))
        names = "\n".join(f"{notebook.name}: {notebook.about}" for notebook in NOTEBOOKS)
        archive.writestr("READ ME.txt", READ_ME.format(notebooks=names, zip_name=ZIP_NAME))
        for layer in (folders.PACKAGE / name for name in ("__init__.py", *LAYERS)):
            for path in (layer, *sorted(layer.rglob("*"))):
                if path.suffix in (".py", ".js", ".css"):
                    archive.writestr(path.relative_to(folders.PACKAGE.parent).as_posix(), path.read_bytes())
    return file.getvalue()
