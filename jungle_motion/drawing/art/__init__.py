"""The pictures: the jungle, the animals and the totem."""
