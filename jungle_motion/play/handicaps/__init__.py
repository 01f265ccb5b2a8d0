"""How a family is evened out: the help that each level gets, and correcting a wrong level."""
