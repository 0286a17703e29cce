"""Record what a compiled graph does, as plain data that `lgprobe.host.trace_diff` compares."""
