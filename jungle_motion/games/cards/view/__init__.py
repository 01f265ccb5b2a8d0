"""The table, drawn from what the referee shows."""
