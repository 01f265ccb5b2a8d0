"""One module a command, each with `declare(parser)` and `run(args) -> exit status`."""
