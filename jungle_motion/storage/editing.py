"""Writing values into TOML text, and leaving the rest of it as its owner typed it."""

import textwrap
import tomllib
from collections.abc import Mapping
from typing import Any

import tomlkit
from tomlkit.exceptions import TOMLKitError

from jungle_motion.language import _
from jungle_motion.storage.layout import Layout, Place
from jungle_motion.storage.values import allowed, spell


def fresh(layout: Layout, values: Mapping[Place, object]) -> str:
    """A new file, with a comment on each field."""
    return _edited(_template(layout), values)


def _template(layout: Layout) -> str:
    lines = [_comment(_(layout.title)), "", f"version = {layout.version}"]
    defaults = {name: spell(getattr(layout.kind(), name)) for name in layout.names}
    notes = {name: f"{_(layout.notes[name])} ({allowed(layout.kind, name)})" for name in defaults}
    if layout.tables == ("",):
        for name, value in defaults.items():
            lines += ["", _comment(notes[name]), f"{name} = {_item(value).as_string()}"]
    else:  # the tables are all alike, so the fields are explained once
        lines += ["", *(_comment(f"{name}: {note}", "#   ") for name, note in notes.items())]
        for table in layout.tables:
            lines += ["", f"[{table}]", tomlkit.dumps(defaults).rstrip()]
    return "\n".join(lines) + "\n"


def edited(text: str, changes: Mapping[Place, object]) -> str | None:
    """None if the text is laid out too oddly for tomlkit to change these values."""
    try:
        result = _edited(text, changes)
        written = tomllib.loads(result)
    except (TOMLKitError, ValueError, RecursionError):
        return None
    for (table, name), value in changes.items():
        holder = written.get(table, {}) if table else written
        if holder.get(name) != _as_lists(spell(value)):
            return None
    return result


def _as_lists(value: object) -> object:
    return [_as_lists(item) for item in value] if isinstance(value, tuple) else value


def _edited(text: str, changes: Mapping[Place, object]) -> str:
    document = tomlkit.parse(text)
    for (table, name), value in changes.items():
        if table and not isinstance(document.get(table), dict):
            document.pop(table, None)
            document[table] = tomlkit.table()
        holder: Any = document[table] if table else document
        if isinstance(holder.get(name), dict):
            del holder[name]
        holder[name] = _item(spell(value))
    return tomlkit.dumps(document)


def _item(value: Any) -> Any:
    item = tomlkit.item(value)
    if isinstance(value, tuple) and any(isinstance(row, tuple) for row in value):
        item.multiline(True)
    return item


def _comment(text: str, indent: str = "# ") -> str:
    return textwrap.fill(
        text, 88, initial_indent="# ", subsequent_indent=indent, break_on_hyphens=False
    )
