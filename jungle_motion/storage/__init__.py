"""What a player keeps between evenings: settings, people and records."""
