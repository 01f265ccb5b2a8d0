"""Gamepads, through SDL: any pad plays with its buttons, and one with an accelerometer swings."""
