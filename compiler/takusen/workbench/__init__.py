"""The page of `takusen serve`, and the server behind it. docs/workbench.md is the guide."""

from takusen.workbench.app import MAX_FILE_BYTES, create_app
from takusen.workbench.desk import Desk

__all__ = ["MAX_FILE_BYTES", "Desk", "create_app"]
