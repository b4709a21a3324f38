"""The baseline: a window that does nothing. With `idle`, it polls at 60 Hz and streams music."""

import sys
import time

import pygame

pygame.display.init()
window = pygame.Window("bare", (1280, 720))
window.get_surface().fill("darkgreen")
window.flip()
print("shown", flush=True)
if "idle" in sys.argv:
    pygame.mixer.init()
    pygame.mixer.music.load("sounds/music/lobby.ogg")
    pygame.mixer.music.play(-1)
    clock, began, used = pygame.Clock(), time.perf_counter(), time.process_time()
    while (elapsed := time.perf_counter() - began) < float(sys.argv[-1]):
        pygame.event.get()
        clock.tick(60)
    print((time.process_time() - used) / elapsed)
else:
    time.sleep(10)
