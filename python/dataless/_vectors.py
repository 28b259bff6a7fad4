"""Texts as vectors, and how alike they are."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from dataless import _bridge
from dataless._inputs import FilePath, Texts, as_path, as_texts, index_of

if TYPE_CHECKING:
    import pandas as pd
    from scipy.sparse import csr_matrix


def vectors(texts: Texts, *, model: FilePath | None = None) -> NDArray[np.float32]:
    """Returns a row of length 1 for each text: the weighted mean of its word vectors, or zeros."""
    fields, frames = _bridge.call("vectors", {"model": as_path(model)}, given := as_texts(texts))
    return np.frombuffer(bytearray().join(frames), "<f4").reshape(len(given), fields["dimension"])


def concepts(texts: Texts, *, count: int = 500, model: FilePath | None = None) -> csr_matrix:
    """Returns a row for each text, with the weights of its `count` strongest concepts."""
    from scipy.sparse import csr_matrix

    request = {"model": as_path(model), "count": count}
    fields, frames = _bridge.call("concepts", request, as_texts(texts))
    # Each batch gives three frames.
    sizes, ids, weights = (
        np.frombuffer(bytearray().join(frames[at::3]), kind)
        for at, kind in enumerate(("<i4", "<i4", "<f4"))
    )
    starts = np.concatenate(([0], np.cumsum(sizes, dtype=np.int64)))
    matrix = csr_matrix((weights, ids, starts), shape=(len(sizes), fields["concepts"]))
    matrix.sort_indices()
    return matrix


def concept_titles(*, model: FilePath | None = None) -> list[str]:
    """Returns the title of each column of `concepts`."""
    return list(_bridge.call("titles", {"model": as_path(model)})[0]["titles"])


def similarity(first: str, second: str, *, model: FilePath | None = None, **options: Any) -> float:
    """Returns how alike two texts are. The options are `method`, `concepts` and `gamma`."""
    return float(similarity_pairs([first], [second], model=model, **options)[0])


def similarity_pairs(
    first: Texts, second: Texts, *, model: FilePath | None = None, **options: Any
) -> NDArray[np.float32]:
    """Returns the similarity of each text of `first` with the one at its place in `second`."""
    firsts, seconds = as_texts(first), as_texts(second)
    if len(firsts) != len(seconds):
        raise ValueError(f"there are {len(firsts)} first texts, but {len(seconds)} second ones")
    texts = [text for pair in zip(firsts, seconds, strict=True) for text in pair]
    _, frames = _bridge.call("pairs", {"model": as_path(model), "options": options}, texts)
    return np.frombuffer(bytearray().join(frames), "<f4")


def similarity_matrix(
    rows: Texts, columns: Texts | None = None, *, model: FilePath | None = None, **options: Any
) -> NDArray[np.float32]:
    """Returns the similarity of each of `rows` with each of `columns`, or else of `rows`."""
    texts, others = as_texts(rows), [] if columns is None else as_texts(columns)
    shape = len(texts), len(texts if columns is None else others)
    request = {"model": as_path(model), "options": options, "square": columns is None}
    _, frames = _bridge.call("similarities", {**request, "rows": len(texts)}, texts + others)
    return np.frombuffer(bytearray().join(frames), "<f4").reshape(shape)


def search(
    queries: Texts, texts: Texts, *, top: int = 10, model: FilePath | None = None, **options: Any
) -> pd.DataFrame:
    """Returns the `top` texts that are most like each query, best first, under their index."""
    import pandas as pd

    asked = [query or "" for query in as_texts([queries] if isinstance(queries, str) else queries)]
    request = {"model": as_path(model), "options": options, "queries": asked, "top": top}
    hits = _bridge.call("search", request, given := as_texts(texts))[0]["hits"]
    rows, index = [row for _, row, _ in hits], index_of(texts)
    return pd.DataFrame(
        [(query, given[row], score) for query, row, score in hits],
        columns=["query", "text", "similarity"],
        index=rows if index is None else index[rows],
    )
