"""After Hours: a run in which you win at blackjack and are paid at poker. Pure rules and odds."""
