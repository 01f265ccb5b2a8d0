"""What a remote sends and understands, whoever carries the bytes."""
