"""`jungle-motion`, or `jungle-motion play`"""

import argparse


def declare(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Everything else is chosen in the lobby's settings."


def run(args: argparse.Namespace) -> int:
    from jungle_motion.ui.launch import open_lobby  # so that --help does not load pygame

    open_lobby()
    return 0
