"""Arguments, progress and tables. The logic is in api/."""
