"""The screen of modes, and the screens that some modes have between their games."""
