"""Write the deck to sprites/: `python -m tools.art.cards`."""

from tools.art.cards.deck import drawings
from tools.art.svg import write_sprites

write_sprites(drawings())
