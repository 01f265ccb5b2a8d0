"""Times the flips, and judges the races for the totem."""
