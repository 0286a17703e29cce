"""The parts of `lgprobe upgrade`: the two sides, what stands between them, and what concerns the user."""
