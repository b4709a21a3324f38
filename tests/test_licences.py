from importlib import metadata

from tools.package.notices import without_licence


def test_every_c_library_that_comes_with_pygame_has_its_licence_text():
    libraries = [
        file.name
        for file in metadata.files("pygame-ce")
        if file.suffix in (".dll", ".dylib") or file.parts[0] == "pygame_ce.libs"
    ]
    assert len(libraries) > 10 and without_licence(libraries) == []
    assert without_licence(["libmodplug.so.1"]) == ["libmodplug.so.1"]
