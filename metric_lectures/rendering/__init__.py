"""Chapters into frames, and frames into video."""
