"""A corpus as a whole: the labels that it proposes, the rows to check, and the labels' shares."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from dataless import _bridge
from dataless._classifier import Classifier, Labels, _answer_names
from dataless._inputs import FilePath, Texts, as_texts, index_of

if TYPE_CHECKING:
    import pandas as pd


def discover(
    texts: Texts,
    labels: Classifier | Labels | None = None,
    *,
    topics: int | None = None,
    model: FilePath | None = None,
    **options: Any,
) -> pd.DataFrame:
    """Proposes labels for texts or, given `labels`, for what those miss.

    Each row has a name, a description, keywords, a share of the texts, and typical texts. The
    number of `topics` is chosen unless it is given. The options, such as `language` and
    `glossary`, are those of a `Classifier`, which has its own.
    """
    import pandas as pd

    if labels is None:
        request = Classifier(model=model, **options)._request()
        reply = _bridge.call("discover", {**request, "topics": topics}, as_texts(texts))
    else:
        known = _classifier(labels, model=model, **options)
        reply = known._call("discover", {"topics": topics}, as_texts(texts))
    columns = ["name", "description", "keywords", "share", "typical_texts"]
    return pd.DataFrame(reply[0]["topics"], columns=columns)


def review(texts: Texts, labels: Classifier | Labels, *, count: int = 50) -> pd.DataFrame:
    """Returns the texts whose answers would teach most, under their index."""
    import pandas as pd

    classifier, index = _classifier(labels), index_of(texts)
    rows = classifier._call("review", {"count": count}, given := as_texts(texts))[0]["rows"]
    places = [row[0] for row in rows]
    return pd.DataFrame(
        [
            (given[at], *classifier._values([label, runner_up]), confidence, reason)
            for at, label, runner_up, confidence, reason in rows
        ],
        columns=["text", "label", "runner_up", "confidence", "reason"],
        index=places if index is None else index[places],
    )


def shares(
    texts: Texts, labels: Classifier | Labels, answers: Iterable[Any] | None = None
) -> pd.DataFrame:
    """Returns each label's share of the texts, corrected by the answers for a random sample.

    `answers` has an item for each text, which is missing outside the sample. Without it the
    shares are raw counts, and have no interval from `low` to `high`.
    """
    import pandas as pd

    classifier, given = _classifier(labels), as_texts(texts)
    request = {"answers": _answer_names(classifier._answers(answers, len(given)))}
    rows = classifier._call("shares", request, given)[0]["shares"]
    return pd.DataFrame(
        [(*classifier._values([label]), *figures) for label, *figures in rows],
        columns=["label", "share", "low", "high", "raw_share", "count"],
    )


def _classifier(
    labels: Classifier | Labels, model: FilePath | None = None, **options: Any
) -> Classifier:
    if not isinstance(labels, Classifier):
        return Classifier(labels, model=model, **options)
    if options:
        raise ValueError(f"give {', '.join(options)} to the classifier itself")
    return labels
