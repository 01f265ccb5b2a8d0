"""The tug of war."""
