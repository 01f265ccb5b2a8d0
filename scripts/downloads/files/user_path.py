"""`user_path.py add|remove FOLDER` edits the user's PATH on Windows.

The installer does not do so itself, because NSIS would cut a long PATH short.
"""

import sys

if sys.platform == "win32":
    import winreg

    action, folder = sys.argv[1:]
    with winreg.CreateKey(winreg.HKEY_CURRENT_USER, "Environment") as key:
        try:
            path, kind = winreg.QueryValueEx(key, "Path")
        except FileNotFoundError:
            path, kind = "", winreg.REG_EXPAND_SZ
        entries = [each for each in path.split(";") if path and each.lower() != folder.lower()]
        if action == "add":
            entries.append(folder)
        winreg.SetValueEx(key, "Path", 0, kind, ";".join(entries))
