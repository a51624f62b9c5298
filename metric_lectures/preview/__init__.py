"""A local page that redraws a chapter each time that its author saves."""
