"""The licences of all that a build bundles."""

import ast
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from importlib import metadata
from pathlib import Path

_LICENCE_FILE = re.compile(r"(?i)licen[cs]e|copying|notice|lgpl")
_KEPT = Path(__file__).with_name("licences")
"""Texts that no wheel brings along. Each is named as its library's file is."""
_PARTS_OF_OTHERS = ("sharpyuv",)
_COMMON_LICENCE = re.compile(r"/usr/share/common-licenses/[\w.+-]*\w")


def _entries(table: object) -> Iterator[tuple[str, str, str]]:
    """PyInstaller's lists of what it took: a name, where it came from, and its kind."""
    if isinstance(table, tuple) and len(table) == 3 and all(isinstance(e, str) for e in table):
        yield table
    elif isinstance(table, list | tuple):
        for part in table:
            yield from _entries(part)


def _of_libraries(modules: set[str]) -> Iterator[tuple[str, Path]]:
    providers = metadata.packages_distributions()
    # PyInstaller's own start-up code is in every program.
    names = {name for module in modules for name in providers.get(module, ())} | {"pyinstaller"}
    for name in sorted(names):
        files = [
            path
            for file in metadata.files(name) or ()
            if _LICENCE_FILE.search(file.name) and file.suffix not in (".py", ".pyc")
            if (path := Path(str(file.locate()))).is_file()
        ]
        if not files:
            raise SystemExit(f"{name} is bundled, but no licence of its was found.")
        yield from ((name, file) for file in files)


def _of_python() -> Iterator[tuple[str, Path]]:
    places = (Path(sysconfig.get_path("stdlib")), Path(sys.base_prefix))
    files = [file for place in places for file in place.glob("LICENSE*.txt")]
    if not files:
        raise SystemExit("Python is bundled, but its licence was not found.")
    yield "python", files[0]


def _of_system_libraries(binaries: set[Path]) -> Iterator[tuple[str, Path]]:
    """Where the system keeps each package's licence in a known place, as Debian does."""
    if not (binaries and shutil.which("dpkg")):
        return
    patterns = sorted(f"*/{binary.resolve().name}" for binary in binaries)
    found = subprocess.run(["dpkg", "-S", *patterns], capture_output=True, text=True).stdout
    for package in sorted({line.partition(":")[0] for line in found.splitlines()}):
        if (file := Path("/usr/share/doc", package, "copyright")).is_file():
            yield package, file
            # Such a file only points to the text of a common licence.
            for common in map(Path, sorted(set(_COMMON_LICENCE.findall(file.read_text("utf-8"))))):
                if common.is_file():
                    yield common.name, common


def without_licence(libraries: Iterable[str]) -> list[str]:
    """Those of pygame's C libraries, by their files' names, for which no text is kept."""
    kept = (*(file.stem.lower() for file in _KEPT.iterdir()), *_PARTS_OF_OTHERS)
    return [name for name in libraries if not name.lower().removeprefix("lib").startswith(kept)]


def write_licences(analysis: Path, folder: Path) -> None:
    entries = list(_entries(ast.literal_eval(analysis.read_text(encoding="utf-8"))))
    modules = {name.partition(".")[0] for name, _, kind in entries if kind == "PYMODULE"}
    binaries = {Path(s) for _, s, kind in entries if kind == "BINARY" and "site-packages" not in s}
    of_pygame = [Path(s).name for _, s, kind in entries if kind == "BINARY" and "pygame" in s]
    if missing := without_licence(of_pygame):
        raise SystemExit(f"No licence in {_KEPT} covers {', '.join(missing)}.")
    shutil.copytree(_KEPT, folder)
    found = (*_of_python(), *_of_libraries(modules), *_of_system_libraries(binaries))
    for name, file in dict.fromkeys(found):
        with (folder / f"{name}.txt").open("ab") as kept:
            kept.write(file.read_bytes() + b"\n\n")
