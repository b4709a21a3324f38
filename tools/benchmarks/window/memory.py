"""Peak resident memory, in MB, over a walk through every scene at 720p. Linux only."""

import re
import tempfile
from pathlib import Path

from tools.driver import Driver
from tools.tour import tour

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        driver = Driver(Path(folder))
        driver.app.finish_starting()
        list(tour(driver))
        driver.close()
    [peak] = re.findall(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    print(int(peak) / 1024)
