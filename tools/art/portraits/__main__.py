from tools.art.portraits import drawings
from tools.art.svg import write_sprites

write_sprites(drawings())
