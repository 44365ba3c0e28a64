from benchmarks import soak


def test_random_presses_and_power_cuts_raise_nothing_and_leak_nothing(micropython):
    result = soak.run(presses=1500, seed=1)
    assert result.cuts >= 3 and result.games >= 2
    assert result.growth <= soak.TOLERANCE
