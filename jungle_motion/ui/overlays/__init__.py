"""What may appear over any scene."""
