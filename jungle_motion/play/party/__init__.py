"""Who has come to play, and the one place that decides who is who."""
