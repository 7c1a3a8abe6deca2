"""The findings of `takusen lint` in each output format, and the baseline file."""
