"""Scripts that draw the SVG files in sprites/."""
