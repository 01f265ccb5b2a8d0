"""An installer for one user of Windows. It can be built on any system that has NSIS."""

import shutil
from importlib.resources import files
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile, ZipInfo

from downloads import bundle, licences
from downloads.icon import icon
from downloads.targets import FILES, VERSION, Target, need, run

_MAIN = "import sys\nfrom jungle_motion.cli import main\nsys.exit(main())\n"


def build(target: Target, work: Path, folder: Path) -> list[Path]:
    need("makensis", "run `sudo apt install nsis`")
    game = work / "game"
    bundle.assemble(target, game, work)
    _write_launcher(game / "jungle-motion.exe", "t64.exe", "python.exe")
    _write_launcher(game / "Jungle Motion.exe", "w64.exe", "pythonw.exe")
    licences.add_build_tool(game / "licences", "distlib")
    shutil.copy(FILES / "user_path.py", game / "runtime")
    icon(256).save(game / "runtime" / "jungle-motion.ico")
    installer = folder / f"{target.stem}-setup.exe"
    values = {"VERSION": VERSION, "GAME": game, "INSTALLER": installer}
    defines = (f"-D{name}={value}" for name, value in values.items())
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *defines, FILES / "installer.nsi")
    return [installer]


def _write_launcher(path: Path, stub: str, python: str) -> None:
    """It is made as pip makes one: a stub, the Python to start, and a zip for that to run."""
    with ZipFile(script := BytesIO(), "w") as archive:
        archive.writestr(ZipInfo("__main__.py"), _MAIN)
    shebang = f"#!<launcher_dir>\\runtime\\{python} -I\n".encode()
    path.write_bytes((files("distlib") / stub).read_bytes() + shebang + script.getvalue())
