"""Find out what will change before you upgrade LangGraph."""
