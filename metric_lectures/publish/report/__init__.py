"""The metrics of a set of scores, as text for people and as a record for programs."""
