"""A real X display with a window manager, for checks that need a real window."""

import os
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager

PROGRAMS = ("Xvfb", "openbox", "xdotool")


def available() -> bool:
    return all(map(shutil.which, PROGRAMS))


@contextmanager
def virtual_display(size: str = "2560x1440") -> Iterator[dict[str, str]]:
    """The environment in which a program opens its window there."""
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", f"{size}x24", "-nolisten", "tcp"]
    quiet = subprocess.DEVNULL
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=quiet, text=True) as server:
        try:
            assert server.stdout is not None
            environment = os.environ | {
                "DISPLAY": f":{server.stdout.readline().strip()}",
                "SDL_VIDEODRIVER": "x11",
                "SDL_AUDIODRIVER": "dummy",
                # Or software OpenGL would swamp every timing.
                "SDL_FRAMEBUFFER_ACCELERATION": "0",
            }
            manager = subprocess.Popen(["openbox"], env=environment, stdout=quiet, stderr=quiet)
            time.sleep(1)
            try:
                yield environment
            finally:
                manager.kill()
                manager.wait()
        finally:
            server.terminate()
