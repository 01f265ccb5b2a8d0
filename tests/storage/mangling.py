"""The ways in which editors save TOML, and seeded damage to it."""

import unicodedata

RESAVINGS = {
    "as saved": str.encode,
    "Notepad": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "old Notepad": lambda text: f"# réglé\n{text}".encode("cp1252"),
    "PowerShell": lambda text: text.replace("\n", "\r\n").encode("utf-16"),
    "old Mac": lambda text: text.replace("\n", "\r").encode(),
    "accents apart": lambda text: unicodedata.normalize("NFD", text).encode(),
    "indented": lambda text: ("\n\t" + text.replace("\n", " \n\t")).encode(),
    "no last newline": lambda text: text.rstrip().encode(),
}

ODD_VALUES = [
    "nan",
    "-inf",
    "-1",
    "0x" + "f" * 5000,
    "[" * 200 + "]" * 200,
    "[]",
    "{a = 1}",
    '"\\n"',
    '["' + "x" * 5000 + '", ""]',
    "07:00:00",
]


def mangled_toml(text, chance):
    lines = [line for line in text.splitlines() if line and not line.startswith("#")]
    at = chance.randrange(len(lines))
    name = lines[at].split()[0].strip("[]")
    cut = chance.randrange(len(lines[at]))
    lines[at] = chance.choice(
        [
            f"{name} = {chance.choice(ODD_VALUES)}",
            chance.choice([f"[{name}]", f"[[{name}]]", f"{name}.x = 1", f"[{name}.level]"]),
            lines[at][:cut] + chr(chance.randrange(256)) + lines[at][cut + 1 :],
            chance.choice(lines),
        ]
    )
    return "\n".join(lines).encode()
