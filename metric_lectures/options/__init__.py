"""From options to an edition and its settings. The command line and the Python functions share it."""
