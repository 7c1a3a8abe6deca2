"""Procedures, by chapter of the Comprehensive Rules."""
