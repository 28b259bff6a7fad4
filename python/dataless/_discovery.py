"""Labels that a corpus proposes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from dataless import _bridge
from dataless._classifier import Classifier, Labels
from dataless._inputs import FilePath, Texts, as_path, as_texts

if TYPE_CHECKING:
    import pandas as pd


def discover(
    texts: Texts,
    labels: Classifier | Labels | None = None,
    *,
    topics: int | None = None,
    model: FilePath | None = None,
) -> pd.DataFrame:
    """Proposes labels for texts or, given `labels`, for what those miss.

    Each row has a name, a description, keywords, a share of the texts, and typical texts. The
    number of `topics` is chosen unless it is given.
    """
    import pandas as pd

    if labels is None:
        reply = _bridge.call(
            "discover", {"model": as_path(model), "topics": topics}, as_texts(texts)
        )
    else:
        known = labels if isinstance(labels, Classifier) else Classifier(labels, model=model)
        reply = known._call("discover", {"topics": topics}, as_texts(texts))
    columns = ["name", "description", "keywords", "share", "typical_texts"]
    return pd.DataFrame(reply[0]["topics"], columns=columns)
