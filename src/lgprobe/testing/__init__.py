"""Checks for your own tests. Each raises `AssertionError` with all that it found."""

from lgprobe.testing.ownership import check_ownership
from lgprobe.testing.reducers import LAWS, check_reducer
from lgprobe.testing.savers import check_saver

__all__ = ["LAWS", "check_ownership", "check_reducer", "check_saver"]
