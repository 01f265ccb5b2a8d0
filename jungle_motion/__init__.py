"""Jungle Motion. The command line and the file formats are public; these modules are not."""
