"""An educator's own takes: finding them, and fitting them to the script."""
