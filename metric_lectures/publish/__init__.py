"""Everything that is made from a timeline and rendered files."""
