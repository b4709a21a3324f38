"""Tables, chips, props, the title scene and the window icon."""

from tools.art.scenery import backdrop, chips, logo, props, tables


def drawings() -> dict[str, str]:
    """Every file, by its path under sprites/."""
    return {
        **tables.drawings(),
        **chips.drawings(),
        **props.drawings(),
        "title/backdrop.svg": backdrop.backdrop(),
        "title/logo.svg": logo.logo(),
        "icon.svg": logo.icon(),
    }
