"""Words into sound and times: synthetic voices, recordings and subtitles."""
