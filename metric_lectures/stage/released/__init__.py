"""Names of the first release, for lectures that were written with them. New ones need nothing here."""
