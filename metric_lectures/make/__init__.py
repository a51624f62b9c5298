"""One function per product. Each takes an `Edition` and `Settings`, returns paths, and prints nothing."""
