"""One module a command: each joins the stages and returns a frozen result."""
