from itertools import combinations
from pathlib import Path

import pandas as pd
import pytest
from conftest import EXAMPLES, Command

import dataless

TOPICS = EXAMPLES / "topics.tsv"


def test_discovery_proposes_what_the_labels_miss() -> None:
    space = ["rocket", "orbit", "astronaut", "moon", "planet", "satellite", "comet", "telescope"]
    food = ["bread", "garlic", "butter", "soup", "cheese", "oven", "sauce", "pasta"]
    texts = [" ".join(some) for words in (space, food) for some in combinations(words, 4)]
    assert dataless.discover(texts, topics=2)["share"].tolist() == [0.5, 0.5]
    missed = dataless.discover(texts, dataless.Classifier(["space"]), topics=1)
    assert set(missed["keywords"][0]) <= set(food)
    grown = dataless.Classifier({"space": None, **missed.set_index("name")["description"]})
    assert grown.predict(["garlic soup"])[0] == missed["name"][0]


def test_discovery_without_labels_reads_a_glossary() -> None:
    terms = {"zorbix": "rocket", "quenvik": "orbit", "blorft": "bread", "snarvel": "soup"}
    texts = [f"{pair} {n}" for n in range(20) for pair in ("zorbix quenvik", "blorft snarvel")]
    found = dataless.discover(texts, topics=2, glossary=terms)
    assert found["share"].tolist() == [0.5, 0.5]


def test_review_chooses_the_rows_that_the_command_does(
    news: pd.DataFrame, tmp_path: Path, command: Command
) -> None:
    command(
        "review", "--labels", TOPICS, "--count", 3, EXAMPLES / "news.csv", "-o", tmp_path / "a.csv"
    )
    sheet = pd.read_csv(tmp_path / "a.csv", index_col="id")
    columns = ["text", "label", "runner_up", "reason"]
    assert (
        dataless.review(news["text"], TOPICS, count=3)[columns].to_dict()
        == sheet[columns].to_dict()
    )


def test_answers_for_a_sample_correct_the_shares() -> None:
    # A quarter of the texts that look like space are fiction, and half of all are answered.
    texts = [f"{topic} {n}" for n in range(400) for topic in ("rocket in orbit", "a novel")]
    truth = ["space" if at % 2 == 0 and at % 16 > 3 else "fiction" for at in range(800)]
    answers = [label if at % 4 < 2 else None for at, label in enumerate(truth)]
    space = dataless.shares(texts, ["space", "fiction"], answers).set_index("label").loc["space"]
    assert space["raw_share"] == 0.5
    assert space["share"] == pytest.approx(0.375, abs=0.001)
    assert space["low"] < 0.375 < space["high"] < 0.5
    with pytest.raises(ValueError, match="names no label"):
        dataless.shares(["a rocket"], ["space", "fiction"], ["sport"])
