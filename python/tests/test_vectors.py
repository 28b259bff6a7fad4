import numpy as np
import pandas as pd
import pytest
from conftest import EXAMPLES, Command

import dataless

NEWS = EXAMPLES / "news.csv"


def test_concepts_are_the_commands(news: pd.DataFrame, command: Command) -> None:
    matrix, titles = dataless.concepts([*news["text"], None], count=7), dataless.concept_titles()
    assert matrix.shape == (17, len(titles))
    assert matrix[16].nnz == 0
    for row, line in enumerate(command("concepts", "--top=7", "--input", NEWS)):
        found = {titles[c]: matrix[row, c] for c in matrix[row].indices}
        assert found == pytest.approx({c["title"]: c["weight"] for c in line["concepts"]})


def test_dense_vectors_are_the_commands(news: pd.DataFrame, command: Command) -> None:
    expected = [line["vector"] for line in command("concepts", "--dense", "--input", NEWS)]
    assert np.array_equal(dataless.vectors(news["text"]), np.array(expected, dtype=np.float32))
    assert not dataless.vectors([None]).any()


def test_the_cosine_method_is_the_cosine_of_the_concept_vectors(news: pd.DataFrame) -> None:
    rows = dataless.concepts(news["text"]).toarray()
    rows /= np.linalg.norm(rows, axis=1, keepdims=True)
    matrix = dataless.similarity_matrix(news["text"][:3], news["text"], method="cosine")
    assert matrix == pytest.approx(rows[:3] @ rows.T, abs=1e-5)


def test_similarity_is_the_commands(command: Command) -> None:
    pair = "The shuttle docked.", "A rocket reached orbit."
    assert [dataless.similarity(*pair)] == pytest.approx(command("similarity", *pair))


def test_pairs_are_the_diagonal_of_the_matrix(news: pd.DataFrame) -> None:
    first, second = news["text"][:8], [*news["text"][9:], None]
    diagonal = dataless.similarity_matrix(first, second).diagonal()
    assert dataless.similarity_pairs(first, second) == pytest.approx(diagonal, abs=1e-5)
    with pytest.raises(ValueError, match="8 first texts, but 1 second"):
        dataless.similarity_pairs(first, ["one"])


def test_search_gives_the_largest_similarities_under_their_index(news: pd.DataFrame) -> None:
    query = "astronauts in orbit"
    every = pd.Series(dataless.similarity_matrix([query], news["text"])[0], index=news.index)
    found = dataless.search(query, news["text"], top=3)
    assert found["similarity"].to_dict() == pytest.approx(every.nlargest(3).to_dict())
    assert found["similarity"].is_monotonic_decreasing
