import pytest

from infra.android.errors import CaptureFailed
from infra.android.facts import parse_facts

SIZE = "Physical size: 1440x3200\n"


def test_a_phone_keeps_its_identity_over_the_network():
    assert parse_facts("10.0.0.7:5555", f"[ro.serialno]: [R58M]\n{SIZE}").hardware_id == "R58M"


@pytest.mark.parametrize("serial", ["", "unknown", "0123456789ABCDEF", "EMULATOR34X2X1"])
def test_a_serial_number_that_many_phones_share_is_not_an_identity(serial):
    assert parse_facts("s", f"[ro.serialno]: [{serial}]\n{SIZE}android_id=9f3a\n").hardware_id == "9f3a"


def test_an_overridden_size_wins():
    facts = parse_facts("s", SIZE + "Override size: 1080x2400\n")
    assert (facts.width, facts.height) == (1080, 2400)


@pytest.mark.parametrize(
    ("active", "network"), [("101", "cellular"), ("100", "wifi"), ("none", "none"), ("7", "unknown")]
)
def test_the_network_is_the_one_in_use(active, network):
    agents = (
        "NetworkAgentInfo{network{100} nc{[ Transports: WIFI Capabilities: INTERNET]}}\n"
        "NetworkAgentInfo{network{101} nc{[ Transports: CELLULAR Capabilities: INTERNET]}}\n"
    )
    assert parse_facts("s", f"{SIZE}Active default network: {active}\n{agents}").network == network


def test_a_phone_that_is_still_starting_has_no_facts():
    with pytest.raises(CaptureFailed, match="started up"):
        parse_facts("s", "cmd: Can't find service: window\n")
