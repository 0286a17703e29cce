"""Runs inside the environment under test: Python 3.10+, and none of the host's packages."""
