"""The row of the settings that saves what `doctor --report` does."""

import threading
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime

from jungle_motion.controllers.hub import Hub
from jungle_motion.errors import UserError
from jungle_motion.language import _
from jungle_motion.storage.folders import report_folder
from jungle_motion.storage.log import log_file
from jungle_motion.tools.doctor.findings import Findings, findings_so_far
from jungle_motion.ui.menus.menu import Row


def bug_report_row(hub: Hub, tell: Callable[[str], object]) -> Row:
    def start() -> None:
        # Taking the names out of a long log lasts many frames.
        threading.Thread(target=_save, args=(findings_so_far(hub), tell), name="report").start()

    about = _("A file to send us if something went wrong. It holds no names or addresses.")
    return Row(_("Save a bug report"), start, help=about)


def _save(findings: Findings, tell: Callable[[str], object]) -> None:
    from jungle_motion.tools.doctor.bug_report import save_report  # slow to import

    path = report_folder() / f"bug-report_{datetime.now():%Y-%m-%d_%H-%M-%S}.txt"
    with suppress(OSError):  # Saving then fails, and says why.
        path.parent.mkdir(parents=True, exist_ok=True)
    try:
        save_report(path, findings, log_file())
    except UserError as error:
        tell(_("The bug report was not saved. {fault}").format(fault=error))
    else:
        tell(_("The bug report is saved in {file}").format(file=path))
