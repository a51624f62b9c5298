"""The deck as PowerPoint and PDF."""
