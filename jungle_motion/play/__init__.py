"""Games and evenings, without a screen: who sits where, and where events go."""
