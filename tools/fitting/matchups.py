"""Make the table of all-in equities between the 169 classes of starting hand.

python -m tools.fitting.matchups
"""

import numpy as np

from game.odds.poker.evaluator import evaluate_on_boards
from game.odds.poker.holdings import CLASS_NAMES, CLASS_OF, HOLDING_COUNT, HOLDINGS_WITH
from game.odds.poker.matchups import TABLE

BATCHES, BOARDS_PER_BATCH = 240, 250


def main() -> None:
    rng = np.random.default_rng(0)
    wins = np.zeros((HOLDING_COUNT, HOLDING_COUNT))
    meetings = np.zeros_like(wins)
    for _ in range(BATCHES):
        boards = rng.random((52, BOARDS_PER_BATCH)).argsort(axis=0)[:5]
        ranks = evaluate_on_boards(boards)
        possible = (ranks >= 0).astype(np.float32)
        meetings += possible.T @ possible
        batch = np.zeros(wins.shape, dtype=np.uint8)
        # A holding that uses a board card neither beats another nor is beaten.
        for mine, theirs in zip(ranks, np.where(ranks < 0, ranks.max(), ranks), strict=True):
            batch += (mine[:, None] > theirs).view(np.uint8)
        wins += batch
    for sharing_a_card in HOLDINGS_WITH:
        wins[np.ix_(sharing_a_card, sharing_a_card)] = 0
        meetings[np.ix_(sharing_a_card, sharing_a_card)] = 0
    members = np.eye(len(CLASS_NAMES))[CLASS_OF]
    lead = members.T @ (wins - wins.T) @ members / (members.T @ meetings @ members)
    np.save(TABLE, np.rint(5000 * (1 + lead)).astype("<u2"))
    print(f"Wrote {TABLE.name} from {BATCHES * BOARDS_PER_BATCH:,} boards.")


if __name__ == "__main__":
    main()
