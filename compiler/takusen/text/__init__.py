"""Card text in any dialect to one spelling, and its morphemes."""
