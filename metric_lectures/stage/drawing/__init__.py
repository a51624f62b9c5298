"""What widgets draw with: the pen, shapes, text and the theme."""
