"""Between the value of a field and its spelling in a TOML file."""

from typing import Any

import msgspec
from msgspec import inspect

from jungle_motion.language import _
from jungle_motion.textfiles import quoted

AUTO = "auto"  # stands for None, which TOML lacks


def spell(value: object) -> Any:
    if value is None:
        return AUTO
    return msgspec.to_builtins(value, enc_hook=lambda number: number.item())  # numpy's


def understand(kind: type[msgspec.Struct], name: str, written: object) -> Any:
    """Forgives capitals and quoted numbers. Raises ValueError with what is wrong."""
    is_free_text = kind.__annotations__.get(name) is str
    try:
        tidied = written if is_free_text else _tidied(written)
        return getattr(msgspec.convert({name: tidied}, kind, strict=False), name)
    except (msgspec.ValidationError, RecursionError) as error:
        if isinstance(error.__cause__, ValueError):  # from the struct's own checks
            raise error.__cause__ from None
        cause = _("`{name}` cannot be {value} (it takes: {allowed})")
        raise ValueError(
            cause.format(name=name, value=quoted(written), allowed=allowed(kind, name))
        ) from error


def allowed(kind: type[msgspec.Struct], name: str) -> str:
    field = next(field for field in msgspec.structs.fields(kind) if field.name == name)
    return _described(inspect.type_info(field.type))


def _tidied(written: object) -> object:
    if isinstance(written, list | tuple):
        return [_tidied(item) for item in written]
    if isinstance(written, str):
        word = written.strip().lower()
        return None if word == AUTO else word
    return written


def _described(info: inspect.Type) -> str:
    match info:
        case inspect.BoolType():
            return "true, false"
        case inspect.IntType():
            return _("a whole number from {low} to {high}").format(low=info.ge, high=info.le)
        case inspect.FloatType():
            return _("a number from {low} to {high}").format(low=info.ge, high=info.le)
        case inspect.StrType(pattern=str()):
            return _("a name of letters a to z, digits and hyphens")
        case inspect.StrType():
            return _("any text in quotes")
        case inspect.EnumType():
            return ", ".join(f'"{member.value}"' for member in info.cls)
        case inspect.LiteralType():
            return ", ".join(f'"{value}"' for value in info.values)
        case inspect.UnionType():
            return ", ".join(map(_described, info.types))
        case inspect.NoneType():
            return f'"{AUTO}"'
        case inspect.VarTupleType():
            return _("a list of {items}").format(items=_described(info.item_type))
        case inspect.TupleType() if len(info.item_types) > 2:
            return _('rows such as ["045e:028e", "a", "b", "start"]')
        case _:
            return _('pairs such as ["z", "x"]')
