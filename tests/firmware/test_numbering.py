"""No two games of a device share a number."""

import pytest


def numbers(device):
    return sorted(log.number for log in device.app.logs.stored())


def rematch(player):
    player.press("b")
    player.choose("End game")
    while not player.shows("Rematch"):
        player.press("a")
    player.choose("Rematch")
    player.choose("Same setup")
    player.rest()


@pytest.mark.parametrize("damaged", (False, True))
def test_the_count_goes_on_from_the_logs_if_the_settings_lack_it(player, device, damaged):
    player.start("counters")
    player.rest()
    settings = device.data / "tallybox" / "settings"
    before = settings.read_bytes()
    rematch(player)
    device.power_off()
    settings.write_bytes(b"X" if damaged else before)  # as after a cut between the two writes
    device.power_on()
    rematch(player)
    assert numbers(device) == [1, 2, 3]
