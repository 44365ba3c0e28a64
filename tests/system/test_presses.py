import pytest

from support import presses


@pytest.mark.parametrize(
    ("most", "function"),
    [pytest.param(most, does, id=f"{id}: {name}") for id, name, most, does in presses.actions()],
)
def test_common_actions_take_few_presses(most, function):
    assert 0 < presses.mean(function, 60) <= most
