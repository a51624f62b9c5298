"""Lectures, catalogues, editions and timelines: typed values and their file formats."""
