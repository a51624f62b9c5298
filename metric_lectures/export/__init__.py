"""A lecture's pictures outside its video: key frames, silent clips and the presentation."""
