"""Who is who. Nothing else matches a human to a name, a seat, a hand or a cup's points."""
