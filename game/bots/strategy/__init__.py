"""The parts of good play, for the bots and the coach. Each needs only what one seat can see."""
