"""Writing values into TOML text, and leaving the rest of it as its owner typed it."""

import re
import textwrap
from collections.abc import Collection, Mapping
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
    if not layout.has_headings:
        for name, value in defaults.items():
            lines += ["", _comment(notes[name]), f"{name} = {_item(value).as_string()}"]
    else:  # the tables are all alike, so the fields are explained once
        lines += ["", *(_comment(f"{name}: {note}", "#   ") for name, note in notes.items())]
    return "\n".join(lines) + "\n"


def edited(text: str, changes: Mapping[Place, object], removed: Collection[str]) -> str | None:
    """None if the text is laid out too oddly for tomlkit to change these values."""
    try:
        result = _edited(_without(text, removed), changes)
        written = tomlkit.parse(result).unwrap()
    except (TOMLKitError, ValueError, RecursionError):
        return None
    for (table, name), value in changes.items():
        holder = written
        for key in _keys(table):
            holder = holder.get(key, {})
        if holder.get(name) != _as_lists(spell(value)):
            return None
    return result


def _as_lists(value: object) -> object:
    return [_as_lists(item) for item in value] if isinstance(value, tuple) else value


def _edited(text: str, changes: Mapping[Place, object]) -> str:
    document = tomlkit.parse(text)
    for (table, name), value in changes.items():
        holder: Any = document
        for key in _keys(table):
            if not isinstance(holder.get(key), dict):
                holder.pop(key, None)
                # An inner table takes one line, so that it parts no heading from its comment.
                holder[key] = tomlkit.table() if holder is document else tomlkit.inline_table()
            holder = holder[key]
        if isinstance(holder.get(name), dict):
            del holder[name]
        holder[name] = _item(spell(value))
    return tomlkit.dumps(document)


def _without(text: str, tables: Collection[str]) -> str:
    """tomlkit would take the comments above the next heading along, so headed tables are cut."""
    for table in tables:
        heading = rf"^[ \t]*\[[ \t]*{re.escape(table)}[ \t]*\].*\n?"
        setting = r"(?:[ \t]*(?:#.*)?\n)*[ \t]*[^\s#\[].*\n?"
        text = re.sub(rf"{heading}(?:{setting})*\n?", "", text, flags=re.MULTILINE)
    document = tomlkit.parse(text)
    for table in tables:
        document.pop(table, None)
    return tomlkit.dumps(document)


def _keys(table: str) -> list[str]:
    return table.split(".") if table else []


def _item(value: Any) -> Any:
    item = tomlkit.item(value)
    if isinstance(value, tuple) and any(isinstance(row, tuple) for row in value):
        item.multiline(True)
    return item


def _comment(text: str, indent: str = "# ") -> str:
    return textwrap.fill(
        text, 88, initial_indent="# ", subsequent_indent=indent, break_on_hyphens=False
    )
