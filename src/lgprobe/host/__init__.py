"""Everything that runs beside the user, not inside an environment under test. It never imports langgraph."""
