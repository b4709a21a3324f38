import argparse
from importlib import import_module

PARTS = ("rivers", "push_fold", "rollouts", "turns", "champion", "styles", "speed")

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Measure the poker coach.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"{', '.join(PARTS)} (all)")
    parts = parser.parse_args().parts or PARTS
    if unknown := set(parts) - set(PARTS):
        parser.error(f"there is no part called {min(unknown)}")
    for part in parts:
        import_module(f"tools.benchmarks.coach.{part}").report()
