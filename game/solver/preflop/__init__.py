"""The betting before the flop, for up to nine players and the 169 classes of starting hand."""
