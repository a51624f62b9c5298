"""Parts of a lecture that are drawn without a voice or a video: key frames, and silent clips."""
