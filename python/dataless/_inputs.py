"""Turns what Python programs hold into what the bridge sends."""

import os
from collections.abc import Iterable, Mapping
from typing import Any

Texts = Iterable[Any]
"""A list, an array or a pandas Series of strings, in which None, NaN and NA are missing."""

FilePath = str | os.PathLike[str]


def is_missing(value: object) -> bool:
    if isinstance(value, float):
        return value != value  # noqa: PLR0124 - only NaN differs from itself.
    return value is None or type(value).__name__ in ("NAType", "NaTType")


def as_texts(texts: Texts) -> list[str | None]:
    """Returns a string or None for each text."""
    if isinstance(texts, (str, bytes, Mapping)) or not isinstance(texts, Iterable):
        raise ValueError(f"give a list or a Series of texts, not a {type(texts).__name__}")  # noqa: TRY004
    table: Any = texts
    if len(shape := getattr(table, "shape", ())) > 1:
        if shape[1:] != (1,):
            raise ValueError(f"give one column of texts, not a table of shape {shape}")
        table = (table.to_numpy() if hasattr(table, "to_numpy") else table).ravel()
    values: list[Any] = table.tolist() if hasattr(table, "tolist") else list(table)
    for at, value in enumerate(values):
        if not isinstance(value, str):
            if not is_missing(value):
                raise ValueError(f"text {at} is not a string, but {type(value).__name__}")
            values[at] = None
    return values


def as_path(path: FilePath | None) -> str | None:
    """Returns an absolute path, as Java keeps the folder in which it was started."""
    return None if path is None else os.path.abspath(os.path.expanduser(path))


def index_of(texts: Texts) -> Any:
    """Returns the index of a pandas object, or None."""
    return getattr(texts, "index", None) if hasattr(texts, "iloc") else None
