"""Games and contests to watch again."""
