from socket import AF_INET
from types import SimpleNamespace

import psutil
import pytest

from dicesports.live.addresses import own_addresses

SCHOOL = "10.20.3.44"


@pytest.fixture
def interfaces(monkeypatch):
    def have(links):
        def both(address, hardware="3C-52-82-11-22-33", netmask="255.255.0.0"):
            return [
                SimpleNamespace(family=psutil.AF_LINK, address=hardware),
                SimpleNamespace(family=AF_INET, address=address, netmask=netmask),
            ]

        monkeypatch.setattr(
            psutil, "net_if_stats", lambda: {n: SimpleNamespace(isup=n != "old") for n in links}
        )
        monkeypatch.setattr(psutil, "net_if_addrs", lambda: {n: both(*link) for n, link in links.items()})

    return have


def test_an_address_that_nobody_could_reach_is_left_out(interfaces):
    interfaces({"lo": ["127.0.0.1"], "eth0": ["169.254.1.1"], "old": ["10.0.0.2"], "en0": [SCHOOL]})
    assert own_addresses() == [SCHOOL]


@pytest.mark.parametrize(
    ("name", "link"),
    [
        ("docker0", ["172.17.0.1"]),
        ("vEthernet (WSL)", ["172.24.80.1"]),
        ("Local Area Connection* 10", ["192.168.137.1"]),
        ("Ethernet 2", ["192.168.56.1", "0A-00-27-00-00-0C"]),
        ("Ethernet 3", ["10.99.0.7", "00-05-9A-3C-7A-00"]),
        ("Trust network", ["10.8.0.6", "", "255.255.255.255"]),
        ("bridge100", ["192.168.64.1"]),
        ("utun4", ["100.101.4.5"]),
    ],
)
def test_the_schools_network_comes_first_and_the_other_is_still_offered(interfaces, name, link):
    interfaces({name: link, "Ethernet": [SCHOOL]})
    assert own_addresses() == [SCHOOL, link[0]]
