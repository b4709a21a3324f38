"""The real command, watched: `watched.py SECONDS ARGUMENTS...`.

It says when its first frame is shown. Given SECONDS, it then reports its share of a core over
that long, once it has had time to come to rest.
"""

import os
import sys
import threading
import time

from game.cli import main
from game.ui.window import Window

_TIME_TO_REST = 14
_show = Window.show


def _measure(seconds: float) -> None:
    time.sleep(_TIME_TO_REST)
    if seconds:
        used = time.process_time()
        time.sleep(seconds)
        print((time.process_time() - used) / seconds, flush=True)
    os._exit(0)


def _first_show(window: Window) -> None:
    _show(window)
    print("shown", flush=True)
    Window.show = _show  # type: ignore[method-assign]
    threading.Thread(target=_measure, args=[float(sys.argv[1])]).start()


Window.show = _first_show  # type: ignore[method-assign,assignment]
main(sys.argv[2:])
