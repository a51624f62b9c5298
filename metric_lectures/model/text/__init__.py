"""How words and numbers are filled in, written and said in each language."""
