"""The animals, their arms and who leads."""
