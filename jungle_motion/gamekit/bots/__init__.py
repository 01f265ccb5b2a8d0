"""Computer players. They see the screen, and answer with the same events as people."""
