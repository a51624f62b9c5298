"""Reusable pictures. None knows a particular data set, language or theme."""
