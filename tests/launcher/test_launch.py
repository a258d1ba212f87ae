import re
import socket
import subprocess
import sys
from urllib.error import HTTPError

import psutil
import pytest

from tests.browser.kit import Kit


def test_a_busy_port_an_awkward_folder_and_a_second_launch(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        kit = Kit(tmp_path / "Zoë's class 7 é", "--port", str(port))
    try:
        assert "was busy" in kit.said and f":{port}/" not in kit.url
        ours = [link for p in kit.processes() for link in p.net_connections() if link.status == "LISTEN"]
        # Wine does not say which process is listening, so there the kit's port is looked up instead.
        ours = ours or [
            link
            for link in psutil.net_connections()
            if link.status == "LISTEN" and f":{link.laddr.port}/" in kit.url
        ]
        assert [link.laddr.ip for link in ours] == ["127.0.0.1"]
        kit.start_a_class()
        start, page = (kit.get(name).read().decode() for name in ("dicesports", "dicesports/everything"))
        assert page.count(">Show on the board<") == page.count(">Open the notebook<") == 17
        for link in set(re.findall(r'href="/(dicesports/\S+\.pdf)"', start + page)):
            assert kit.get(link).read(4) == b"%PDF"
        lab = re.search(r'href="/(\S+dice-lab.html)"', start)[1]
        assert b"<title>Dice lab" in kit.get(lab).read()
        for link in (links := re.findall(r'href="/lab/tree/(\S+/pupils/\S+)"', page)):
            assert (kit.home / link).exists()
        assert len(links) == 8 and kit.get("dicesports/dice-sports-for-pupils.zip").read(2) == b"PK"
        assert "Show on the board" not in kit.get("dicesports", token=False).read().decode()
        with pytest.raises(HTTPError, match="403"):
            kit.get("api/kernels", token=False)
        command = [sys.executable, "-m", "dicesports", "--no-browser"]
        again = subprocess.check_output(command, env=kit.environment, encoding="utf-8", timeout=60)
        assert "already running" in again and kit.start_page in again
    finally:
        kit.stop()


def test_the_kit_starts_on_its_last_port(home):
    (first := Kit(home)).stop()
    (second := Kit(home, any_port=True)).stop()
    assert second.url == first.url and ":8888/" not in first.url
