from tools.art.hotel import drawings
from tools.art.svg import write_sprites

write_sprites(drawings())
