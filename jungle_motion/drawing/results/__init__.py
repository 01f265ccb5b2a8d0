"""Who won, and by how much."""
