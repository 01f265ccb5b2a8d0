"""The totem challenges, each put through the same trials."""
