"""The coach beside Pluribus, through the `review` command."""

import json
import subprocess
import sys
from pathlib import Path
from statistics import fmean

from game.coach.grades import Grade

ROOT = Path(__file__).parents[3]
HANDS = ROOT.parent / "shared" / "reference" / "phh" / "pluribus.phhs"


def report() -> None:
    if not HANDS.is_file():
        print(f"Beside a champion: left out, as there is no {HANDS}")
        return
    command = [sys.executable, str(ROOT / "main.py"), "review", str(HANDS), "--player", "Pluribus"]
    output = subprocess.run([*command, "--json"], stdout=subprocess.PIPE, check=True).stdout
    lines = [line for line in map(json.loads, output.splitlines()) if int(line["hand"]) % 2 == 0]
    early = [line for line in lines if line["street"] == "preflop"]
    late = [line for line in lines if line["street"] != "preflop"]
    print("Beside Pluribus, on the even hands, which are held out")
    for when, part, plain in (
        ("before the flop (target: 91%)", early, "fold"),
        (
            "after the flop",
            late,
            "call",
        ),
    ):
        same = fmean(line["played"] == line["advised"] for line in part)
        baseline = fmean(line["played"] == plain for line in part)
        print(f"  Same play {when}: {same:.1%} of {len(part):,}; always {plain}ing {baseline:.1%}")
    solved = [line for line in lines if line["basis"] == "solved"]
    for which, part in ("in all", lines), ("after the flop", late), ("where solved", solved):
        grades = [line["grade"] for line in part]
        shares = ", ".join(f"{grade} {grades.count(grade) / len(part):.1%}" for grade in Grade)
        print(f"  Grades {which}: {shares} of {len(part):,}")
