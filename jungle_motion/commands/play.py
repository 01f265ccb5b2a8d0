"""`jungle-motion`, or `jungle-motion play`"""

import argparse

from jungle_motion.commands.fault_window import faults_shown


def declare(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "Everything else is chosen in the lobby's settings."


def run(args: argparse.Namespace) -> int:
    with faults_shown():
        from jungle_motion.ui.launch import open_lobby  # so that --help does not load pygame

        open_lobby()
    return 0
