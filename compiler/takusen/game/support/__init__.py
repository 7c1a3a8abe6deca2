"""The handler tables, and what is executable."""
