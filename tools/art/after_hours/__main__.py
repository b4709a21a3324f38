from tools.art.after_hours import drawings
from tools.art.svg import write_sprites

write_sprites(drawings())
