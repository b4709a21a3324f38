"""The forms in which the engine's values are stored. No engine class is ever written as it is."""
