"""Expectations: the recorded history of each probe, and how `accept` extends it."""
