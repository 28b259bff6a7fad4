"""A classifier that the Java library has built."""

import base64
import uuid
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from dataless import _bridge


@dataclass(frozen=True)
class Prepared:
    """Holds the saved form, from which any Java process can have the classifier again."""

    key: str
    saved: bytes
    model: str | None
    labels: list[str]
    multi_label: bool

    @classmethod
    def build(cls, request: Mapping[str, Any], texts: Sequence[str | None] = ()) -> "Prepared":
        key = uuid.uuid4().hex
        fields, (saved,) = _bridge.call("prepare", {**request, "key": key}, texts)
        return cls(key, saved, request["model"], fields["labels"], fields["multi_label"])

    def call(
        self, action: str, request: Mapping[str, Any], texts: Sequence[str | None] = ()
    ) -> _bridge.Reply:
        request = {**request, "key": self.key, "model": self.model}
        try:
            return _bridge.call(action, request, texts)
        except _bridge.NotPreparedError:
            saved = base64.b64encode(self.saved).decode()
            return _bridge.call(action, {**request, "saved": saved}, texts)
