"""The heads-up flop, turn and river, solved by counterfactual regret minimisation."""
