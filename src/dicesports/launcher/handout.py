"""The pupils' notebooks as one zip file, for a teacher to give out."""

import io
import json
from zipfile import ZIP_DEFLATED, ZipFile

from .. import folders
from ..pupils.notebooks import NOTEBOOKS
from .copies import PUPILS, without_outputs

ZIP_NAME = "dice-sports-for-pupils.zip"
READ_ME = """Dice Sports

Each of these notebooks takes about 40 minutes, on your own or with a partner.

{notebooks}

1. Unzip this folder somewhere that you can save files.
2. Open JupyterLab, and find the folder in the list on the left.
3. Double-click a notebook, and read the steps at the top.

If a notebook says "No module named 'dicesports'", ask your teacher. Dice Sports
has to be installed in the Python that JupyterLab uses.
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
        archive.writestr("READ ME.txt", READ_ME.format(notebooks=names))
    return file.getvalue()
