"""Build `dist/<folder>`, and a zip of it, for the system that this runs on."""

import os
import platform
import shutil
import subprocess
import sys
import tempfile
import tomllib
import zipfile
from importlib.util import find_spec
from pathlib import Path

from tools.package.notices import write_licences

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
DIST = ROOT / "dist"


def _folder_name() -> str:
    version = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    system = {"win32": "windows", "darwin": "macos"}.get(sys.platform, sys.platform)
    return f"holecard-{version}-{system}-{platform.machine().lower()}"


def _draw_icon(path: Path) -> None:
    import pygame

    pygame.image.save(pygame.image.load_sized_svg(ROOT / "sprites/icon.svg", (256, 256)), path)


def _add_windows_runtime(folder: Path) -> None:
    """A Python that brings its own C runtime, as conda's does, needs it beside the programs."""
    for runtime in Path(sys.base_prefix).glob("ucrtbase.dll"):
        shutil.copy(runtime, folder)


def _zip(folder: Path) -> Path:
    """Links become plain files, which any unzipper handles; only a Mac's bundle needs them."""
    path = folder.parent / f"{folder.name}.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as archive:
        for file in sorted(folder.rglob("*")):
            name = file.relative_to(folder.parent).as_posix()
            if file.is_symlink() and sys.platform == "darwin":
                link = zipfile.ZipInfo(name)
                link.external_attr = file.lstat().st_mode << 16
                archive.writestr(link, str(file.readlink()))
            else:
                archive.write(file, name)
    return path


def main() -> None:
    if not (find_spec("PyInstaller") and find_spec("PIL")):
        raise SystemExit("First: pip install -r tools/package/requirements.txt")
    os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
    folder = DIST / _folder_name()
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        _draw_icon(work / "icon.png")
        build = [sys.executable, "-m", "PyInstaller", "--noconfirm", "--log-level", "ERROR"]
        build += ["--distpath", str(DIST), "--workpath", str(work), str(HERE / "holecard.spec")]
        if subprocess.run([*build, "--", folder.name, str(work / "icon.png")]).returncode:
            raise SystemExit("PyInstaller failed, for the reason above.")
        write_licences(work / "holecard" / "Analysis-00.toc", folder / "licences")
        shutil.copy(work / "icon.png", folder / "holecard.png")
    shutil.copy(HERE / "README.txt", folder)
    _add_windows_runtime(folder)
    for bundle in DIST.glob("*.app"):
        shutil.move(bundle, folder)
    archive = _zip(folder)
    print(f"{archive}: {archive.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
