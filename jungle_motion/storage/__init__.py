"""What a player keeps between evenings: settings and profiles."""
