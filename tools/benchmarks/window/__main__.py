"""Runs each measurement in a process of its own, on a virtual display."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any

from tools.xvfb import virtual_display

_STARTS, _IDLE_SECONDS = 15, "15"
Environment = dict[str, str]


def _command(module: str, *arguments: str) -> list[str]:
    return [sys.executable, "-m", f"tools.benchmarks.window.{module}", *arguments]


def _output(environment: Environment, command: list[str]) -> str:
    done = subprocess.run(command, env=environment, stdout=subprocess.PIPE, text=True, check=True)
    return done.stdout.splitlines()[-1]


def _launch(environment: Environment, command: list[str]) -> tuple[float, float]:
    """Seconds until the window manager has given it the focus, and until its first frame."""
    piped: dict[str, Any] = {"env": environment, "stdout": subprocess.PIPE, "text": True}
    watch = ["xprop", "-root", "-spy", "_NET_ACTIVE_WINDOW"]
    with subprocess.Popen(watch, **piped) as spy, ThreadPoolExecutor(1) as pool:
        assert spy.stdout is not None
        changes = iter(spy.stdout)
        next(changes)
        began = time.perf_counter()
        focused = pool.submit(
            next, (time.perf_counter() for c in changes if c.split()[-1] != "0x0")
        )
        with subprocess.Popen(command, **piped) as game:
            try:
                assert game.stdout is not None and game.stdout.readline() == "shown\n"
                shown = time.perf_counter()
                return focused.result(10) - began, shown - began
            finally:
                game.kill()
                spy.kill()
                time.sleep(0.1)


def start(environment: Environment, saves: str) -> None:
    commands = {
        "bare": _command("bare"),
        "title": _command("watched", "0", "--saves", saves),
        "poker": _command("watched", "0", "poker", "--saves", saves),
    }
    runs = [{name: _launch(environment, c) for name, c in commands.items()} for _ in range(_STARTS)]
    for place, moment in enumerate(("The focus", "First frame")):
        medians = {name: statistics.median(run[name][place] for run in runs) for name in commands}
        bare = medians.pop("bare")
        for name, taken in medians.items():
            ratio = f"{taken / bare:.2f} times the bare window's {bare * 1000:.0f} ms"
            print(f"{moment}, {name}: {taken * 1000:.0f} ms, {ratio} (target 2.2)")


def idle(environment: Environment, saves: str) -> None:
    bare = float(_output(environment, _command("bare", "idle", _IDLE_SECONDS)))
    for name, game in (("title", ()), ("poker", ("poker", "--seed", "1"))):
        used = float(
            _output(environment, _command("watched", _IDLE_SECONDS, *game, "--saves", saves))
        )
        ratio = f"{used / bare:.2f} times the bare window's {bare:.2%}"
        print(f"Waiting, {name}: {used:.2%} of a core, {ratio} (target 2)")


def frames(environment: Environment, saves: str) -> None:
    found = json.loads(_output(environment, _command("frames")))
    for name, times in found.items():
        figures = ", ".join(
            f"{key} {times[key] * 1000:.1f} ms" for key in ("median", "p99", "worst")
        )
        print(f"1080p, {times['count']} {name} frames: {figures}")
    ratio = found["played"]["p99"] / found["plain"]["median"]
    print(f"Play's 99th percentile is {ratio:.2f} times the median plain frame (target 3)")


def memory(environment: Environment, saves: str) -> None:
    at_table, everywhere = map(float, _output(environment, _command("memory")).split())
    print(f"Peak resident memory at a 720p table: {at_table:.0f} MB (target 130)")
    print(f"The same, after a walk through every scene: {everywhere:.0f} MB")


def main() -> None:
    parts: dict[str, Callable[[Environment, str], None]] = {
        part.__name__: part for part in (start, idle, frames, memory)
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", nargs="+", choices=parts, default=list(parts))
    chosen = parser.parse_args().only
    with virtual_display() as display, tempfile.TemporaryDirectory() as saves:
        environment = display | {"PYGAME_HIDE_SUPPORT_PROMPT": "1", "OPENBLAS_NUM_THREADS": "1"}
        # A player's second start finds compiled modules, so ours must too.
        environment.pop("PYTHONDONTWRITEBYTECODE", None)
        for name in chosen:
            parts[name](environment, saves)


main()
