"""What each node does. Importing this package fills the tables of `support/registry.py`."""

from importlib import import_module
from pkgutil import walk_packages

from takusen.game import queries

for _package in (queries.__name__, __name__):
    for _module in walk_packages(import_module(_package).__path__, f"{_package}."):
        import_module(_module.name)
