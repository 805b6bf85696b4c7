import sys

import pytest
from hypothesis import HealthCheck, settings

from game.core.house.casino import Casino
from game.core.save.ledger import Ledger
from game.core.values.chance import Chance
from game.installed import installed_catalog

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck)
)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """No test may touch the real data or documents folder."""
    home = tmp_path_factory.mktemp("home")
    for name in (
        "HOME",
        "USERPROFILE",
        "XDG_DATA_HOME",
        "XDG_CONFIG_HOME",
        "WIN_PD_OVERRIDE_LOCAL_APPDATA",
        "WIN_PD_OVERRIDE_PERSONAL",
    ):
        monkeypatch.setenv(name, str(home))
    monkeypatch.delenv("XDG_DOCUMENTS_DIR", raising=False)
    return home


@pytest.fixture(autouse=True)
def bare_scenery(request, monkeypatch):
    """The rooms' pictures and the tables' woodwork have no words, and are most of the time that a screen takes."""
    if "game.ui.kit.canvas" in sys.modules and not request.node.get_closest_marker("scenery"):
        monkeypatch.setattr("game.ui.kit.surfaces.paint_room", lambda target, *_, **__: target.fill((40, 60, 50)))
        monkeypatch.setattr("game.ui.kit.joinery.paint_edge", lambda *_: None)


@pytest.fixture
def casino():
    return Casino(Ledger(), installed_catalog(), seed=1)


@pytest.fixture
def wheel(monkeypatch):
    """Rig the wheel: `wheel.next` lists the pockets to come (then 0), and `wheel.draws` counts the numbers drawn."""

    class Rigged:
        def __init__(self):
            self.next, self.draws = [], 0

        def below(self, limit):
            self.draws += 1
            return self.next.pop(0) if self.next else 0

    rigged = Rigged()

    class RiggedChance(Chance):
        def below(self, limit):
            return rigged.below(limit)

    monkeypatch.setattr("game.core.house.casino.Chance", RiggedChance)
    return rigged
