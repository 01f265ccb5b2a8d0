"""Saves samples as a labelled log that `detect` reads."""

from collections.abc import Iterable
from pathlib import Path

from jungle_motion.textfiles import unwritable


def write_log(path: Path, samples: Iterable[tuple[float, float, float, float]], label: str) -> None:
    """`samples` are (t, x, y, z) in seconds and g. The log's time starts at 0."""
    lines = [f"# label: {' '.join(label.split())}", "t,x,y,z"]
    start = None
    for t, x, y, z in samples:
        start = t if start is None else start
        lines.append(f"{t - start:.4f},{x:.3f},{y:.3f},{z:.3f}")
    try:
        path.write_text("\n".join(lines) + "\n", encoding="utf-8", errors="replace")
    except OSError as error:
        raise unwritable(path, error) from error
