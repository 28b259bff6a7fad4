"""Labels text from label names alone, with no training data.

>>> import dataless
>>> dataless.Classifier(["space", "cooking"]).predict(["The shuttle docked."])
array(['space'], dtype=object)
"""

from dataless._classifier import Classifier
from dataless._survey import discover, review, shares
from dataless._vectors import (
    concept_titles,
    concepts,
    search,
    similarity,
    similarity_matrix,
    similarity_pairs,
    vectors,
)

__all__ = [
    "Classifier",
    "concept_titles",
    "concepts",
    "discover",
    "review",
    "search",
    "shares",
    "similarity",
    "similarity_matrix",
    "similarity_pairs",
    "vectors",
]
