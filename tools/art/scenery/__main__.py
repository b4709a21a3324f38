from tools.art.scenery import drawings
from tools.art.svg import write_sprites

write_sprites(drawings())
