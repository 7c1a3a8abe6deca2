"""The `takusen` command."""
