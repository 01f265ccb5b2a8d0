"""From accelerometer samples to swings with an onset."""
