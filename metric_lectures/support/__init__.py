"""What every layer uses: errors, and files that are read with care and written whole."""
