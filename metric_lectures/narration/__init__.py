"""Catalogues, spoken forms and voices."""
