"""Where players take their seats."""
