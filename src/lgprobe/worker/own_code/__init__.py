"""What every command needs that runs a `FILE.py:NAME` of the user's."""
