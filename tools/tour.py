"""A walk through every scene and dialog, for the screenshots, the layout test and the monkey."""

from collections.abc import Iterator, Sequence
from importlib import import_module
from pkgutil import iter_modules

from tools import tours
from tools.driver import Driver

TOURS = [module.name for module in iter_modules(tours.__path__)]


def tour(driver: Driver, name: str = "Zoë", only: Sequence[str] = ()) -> Iterator[str]:
    """Stops at each picture, and gives its name. Each of the tours starts from the title."""
    for each in only or TOURS:
        if len(driver.app.stack) > 1:
            driver.app.to_title()
        driver.home.settings.override(coach_pointed_out=True, player=name)
        driver.settle()
        yield from import_module(f"{tours.__name__}.{each}").tour(driver)
