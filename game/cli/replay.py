from game.cli.options import Commands


def add_to(commands: Commands) -> None:
    pass
