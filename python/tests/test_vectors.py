from itertools import combinations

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


def test_search_gives_the_largest_similarities_under_their_index(news: pd.DataFrame) -> None:
    query = "astronauts in orbit"
    every = pd.Series(dataless.similarity_matrix([query], news["text"])[0], index=news.index)
    found = dataless.search(query, news["text"], top=3)
    assert found["similarity"].to_dict() == pytest.approx(every.nlargest(3).to_dict())
    assert found["similarity"].is_monotonic_decreasing


def test_discovery_proposes_what_the_labels_miss() -> None:
    space = ["rocket", "orbit", "astronaut", "moon", "planet", "satellite", "comet", "telescope"]
    food = ["bread", "garlic", "butter", "soup", "cheese", "oven", "sauce", "pasta"]
    texts = [" ".join(some) for words in (space, food) for some in combinations(words, 4)]
    assert dataless.discover(texts, topics=2)["share"].tolist() == [0.5, 0.5]
    missed = dataless.discover(texts, dataless.Classifier(["space"]), topics=1)
    assert set(missed["keywords"][0]) <= set(food)
    grown = dataless.Classifier({"space": None, **missed.set_index("name")["description"]})
    assert grown.predict(["garlic soup"])[0] == missed["name"][0]
