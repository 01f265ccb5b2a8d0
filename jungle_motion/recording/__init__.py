"""Recorded games: the file format, the recorder and the reader."""
