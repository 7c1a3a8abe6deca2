"""Card files in, `Card` records out."""
