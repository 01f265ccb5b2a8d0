"""Orders events in time, groups grabs into contests, and asks the rules."""
