"""What moves on the clock of the narration: chapters, beats, drivers and the camera."""
