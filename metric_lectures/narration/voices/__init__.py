"""Synthetic voices: choosing one, fetching it and speaking with it."""
