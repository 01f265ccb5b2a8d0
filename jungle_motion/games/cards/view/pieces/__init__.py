"""The cards, the bubbles and the totem."""
