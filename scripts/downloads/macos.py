"""A disk image that holds the app, and a link to drag it on to."""

import plistlib
from pathlib import Path

from downloads import bundle
from downloads.icon import icon
from downloads.targets import MACOS, VERSION, Target, need, run


def build(target: Target, work: Path, folder: Path) -> list[Path]:
    need("hdiutil", "build on a Mac")
    disk, image = work / "disk", folder / f"{target.stem}.dmg"
    app = assemble_app(target, disk, work)
    (disk / "Applications").symlink_to("/Applications")
    # This signature names nobody. With none at all, macOS would call the app damaged.
    run("codesign", "--force", "--sign", "-", app)
    run("hdiutil", "create", "-ov", "-volname", "Jungle Motion", "-srcfolder", disk, image)
    return [image]


def assemble_app(target: Target, folder: Path, work: Path) -> Path:
    contents = folder / "Jungle Motion.app" / "Contents"
    bundle.assemble(target, contents / "Resources", work)
    (contents / "MacOS").mkdir()
    bundle.write_shell_launcher(contents / "MacOS" / "jungle-motion", "../Resources/runtime")
    icon(1024).save(contents / "Resources" / "jungle-motion.icns")
    facts = {
        "CFBundleName": "Jungle Motion",
        "CFBundleIdentifier": "game.jungle-motion",
        "CFBundlePackageType": "APPL",
        "CFBundleExecutable": "jungle-motion",
        "CFBundleIconFile": "jungle-motion.icns",
        "CFBundleVersion": VERSION,
        "CFBundleShortVersionString": VERSION,
        "LSApplicationCategoryType": "public.app-category.family-games",
        "LSArchitecturePriority": [target.machine],  # A script has no architecture of its own.
        "LSMinimumSystemVersion": MACOS,
        "NSHighResolutionCapable": True,
        "NSBluetoothAlwaysUsageDescription": "Wii Remotes and gamepads connect by Bluetooth.",
        "NSLocalNetworkUsageDescription": "Phones on your Wi-Fi join the game as controllers.",
    }
    (contents / "Info.plist").write_bytes(plistlib.dumps(facts))
    bundle.open_to_all(contents.parent)
    return contents.parent
