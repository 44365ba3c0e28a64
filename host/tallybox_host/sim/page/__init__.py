"""The virtual device as a page in the browser."""

import time

from ...loopback import show
from ..live import Live
from .server import SimulatorSite


def serve(live: Live) -> None:
    """Until it is interrupted, or the device stops."""
    with SimulatorSite(live) as site:
        show(site.address)
        while live.running:
            time.sleep(0.1)
