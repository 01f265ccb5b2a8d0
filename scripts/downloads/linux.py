"""A .deb, and an archive that runs from wherever it is unpacked."""

import shutil
import tarfile
from pathlib import Path

from downloads import bundle
from downloads.icon import icon
from downloads.targets import FILES, GLIBC, PROJECT, VERSION, Target, need, run

HOME = "usr/lib/jungle-motion"
RULES = "70-jungle-motion.rules"
ICON_SIZES = 48, 128, 256, 512


def build(target: Target, work: Path, folder: Path) -> list[Path]:
    need("dpkg-deb", "build on Debian or Ubuntu, or install dpkg")
    tree = work / "deb"
    game = tree / HOME
    bundle.assemble(target, game, work)
    bundle.write_shell_launcher(game / "jungle-motion", "runtime")
    deb = _deb(target, tree, folder)
    shutil.copy(FILES / RULES, game)
    return [deb, _archive(target, game, folder)]


def _deb(target: Target, tree: Path, folder: Path) -> Path:
    def place(name: str) -> Path:
        (tree / name).parent.mkdir(parents=True, exist_ok=True)
        return tree / name

    place("usr/bin/jungle-motion").symlink_to("../lib/jungle-motion/jungle-motion")
    for name, where in (
        (RULES, "usr/lib/udev/rules.d"),
        ("jungle-motion.desktop", "usr/share/applications"),
        ("copyright", "usr/share/doc/jungle-motion"),
    ):
        shutil.copyfile(FILES / name, place(f"{where}/{name}"))
    for size in ICON_SIZES:
        icon(size).save(place(f"usr/share/icons/hicolor/{size}x{size}/apps/jungle-motion.png"))

    architecture = {"x86_64": "amd64"}.get(target.machine, target.machine)
    kibibytes = sum(path.lstat().st_size for path in tree.rglob("*")) // 1024
    control = (FILES / "control").read_text(encoding="utf-8")
    control = control.format(
        version=VERSION,
        architecture=architecture,
        size=kibibytes,
        glibc=GLIBC,
        description=PROJECT["description"],
    )
    place("DEBIAN/control").write_text(control, encoding="utf-8")
    shutil.copyfile(FILES / "postinst", place("DEBIAN/postinst")).chmod(0o755)
    bundle.open_to_all(tree)
    deb = folder / f"jungle-motion_{VERSION}_{architecture}.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", "-z2", "--build", tree, deb)
    return deb


def _archive(target: Target, game: Path, folder: Path) -> Path:
    def anonymous(entry: tarfile.TarInfo) -> tarfile.TarInfo:
        entry.uid, entry.gid, entry.uname, entry.gname = 0, 0, "root", "root"
        return entry

    path = folder / f"{target.stem}.tar.gz"
    with tarfile.open(path, "w:gz", compresslevel=6) as archive:
        archive.add(game, f"jungle-motion-{VERSION}", filter=anonymous)
    return path
