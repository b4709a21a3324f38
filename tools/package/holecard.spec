# What PyInstaller builds. The build passes the folder's name and the icon after `--`.
import sys
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files

folder, icon = sys.argv[1:]
root = Path(SPECPATH).parents[1]
game = [path.relative_to(root) for path in (root / "game").rglob("*.*") if "__pycache__" not in path.parts]
fonts = [
    found
    for package in ("font_source_sans_pro", "font_source_serif_pro")
    for found in collect_data_files(package, includes=["**/*.ttf"])
]
analysis = Analysis(
    [str(Path(SPECPATH) / "launcher.py")],
    pathex=[str(root)],
    # Bots are imported by name, and one's own bot may import any of the game.
    hiddenimports=[".".join(path.with_suffix("").parts) for path in game if path.suffix == ".py"],
    datas=[
        (str(root / "sprites"), "sprites"),
        (str(root / "sounds"), "sounds"),
        *[(str(root / path), str(path.parent)) for path in game if path.suffix != ".py"],
        *fonts,
        *collect_data_files("chardet", includes=["models/*.bin"]),
    ],
    # These come in through optional imports of the libraries. Readline is under the GPL.
    excludes=[
        *("PIL", "_pytest", "charset_normalizer", "hypothesis", "pandas", "pkg_resources", "psutil"),
        *("pytest", "readline", "rich", "setuptools", "ssl", "tkinter", "torch", "yaml"),
    ],
)
# pygame's default font is under the GPL, and the game never draws with it.
analysis.datas = [entry for entry in analysis.datas if "freesansbold" not in entry[0]]
modules = PYZ(analysis.pure)
consoles = {"holecard": False, "holecard-text": True} if sys.platform == "win32" else {"holecard": True}
programs = [
    EXE(modules, analysis.scripts, exclude_binaries=True, name=name, console=console, icon=icon)
    for name, console in consoles.items()
]
collected = COLLECT(*programs, analysis.binaries, analysis.datas, name=folder)
if sys.platform == "darwin":
    # From the Finder, a bare program would open a terminal behind the window.
    BUNDLE(collected, name="Hole Card.app", icon=icon, info_plist={"LSBackgroundOnly": False, "NSHighResolutionCapable": True})
