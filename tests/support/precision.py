"""Most tests need a solution, and few need a good one."""

from game.solver.postflop.precision import FAST

ROUGH = FAST._replace(
    iterations=(20, 20, 40),
    resolve_iterations=25,
    exploitability=0.02,
    laps=3,
    turns=(2, 10),
    rivers_from_turn=(3, 10),
    errors=(0.15, 0.15, 0.06),
)
