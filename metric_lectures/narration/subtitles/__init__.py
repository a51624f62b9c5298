"""Sentences as subtitle cues."""
