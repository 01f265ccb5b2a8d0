"""The only code that draws or sounds."""
