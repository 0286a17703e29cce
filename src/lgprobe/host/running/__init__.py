"""From environments and jobs to observations."""
