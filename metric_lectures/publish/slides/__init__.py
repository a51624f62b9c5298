"""The deck as PowerPoint and PDF, and its loops as GIFs."""
