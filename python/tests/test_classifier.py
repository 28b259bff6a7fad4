import pickle
import re
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pytest
from conftest import EXAMPLES, ROOT, Command
from sklearn.base import clone, is_classifier
from sklearn.model_selection import GridSearchCV, cross_val_score
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import FunctionTransformer

import dataless
from dataless import _bridge

TOPICS = EXAMPLES / "topics.tsv"
ROCKET = "The rocket carried astronauts to the moon."
BREAD = "Bake the bread with garlic and butter."


def test_results_are_the_commands(news: pd.DataFrame, command: Command) -> None:
    tree = EXAMPLES / "hierarchy.tsv"
    expected = command(
        "classify", f"--labels={TOPICS}", f"--hierarchy={tree}", "--explain", EXAMPLES / "news.csv"
    )
    results = dataless.Classifier(TOPICS, hierarchy=tree).results(news["text"], explain=True)
    assert results.index.tolist() == [int(line.pop("id")) for line in expected]
    assert results[list(expected[0])].to_dict("records") == expected


@pytest.mark.parametrize(
    "texts",
    [
        [ROCKET, None, float("nan"), BREAD],
        pd.Series([ROCKET, pd.NA, "", BREAD], dtype="string", index=[9, 9, 3, 1]),
        pd.Series([ROCKET, None, None, BREAD], dtype="category"),
        pd.DataFrame({"text": [ROCKET, None, "\ud83d", BREAD]}, dtype=object),
        np.array([ROCKET, "", " ", BREAD]),
        iter([ROCKET, None, None, BREAD]),
    ],
)
def test_a_missing_text_keeps_its_place_and_gets_no_label(texts: Any) -> None:
    labels = dataless.Classifier(["space", "cooking"]).predict(texts)
    assert labels.tolist() == ["space", None, None, "cooking"]


def test_no_texts_give_empty_answers() -> None:
    classifier = dataless.Classifier(["space", "cooking"])
    assert classifier.predict([]).shape == (0,)
    assert classifier.predict_proba([]).shape == (0, 2)
    assert "label" in classifier.results(pd.Series([], dtype=object))


def test_many_texts_come_back_in_order() -> None:
    texts = [ROCKET * (i % 50) if i % 3 else BREAD for i in range(3000)]
    expected = [("space" if i % 50 else None) if i % 3 else "cooking" for i in range(3000)]
    assert dataless.Classifier(["space", "cooking"]).predict(texts).tolist() == expected


def test_probabilities_follow_the_sorted_classes() -> None:
    classifier = dataless.Classifier({"space": "orbit moon", "autos": "cars", "cooking": None})
    chances = classifier.predict_proba([ROCKET, BREAD, None])
    assert classifier.classes_.tolist() == ["autos", "cooking", "space"]
    assert chances[:2].argmax(axis=1).tolist() == [2, 1]
    assert chances.sum(axis=1) == pytest.approx(1)
    assert chances[0, 2] == pytest.approx(classifier.results([ROCKET])["confidence"][0], abs=1e-6)


def test_offsets_count_as_python_does() -> None:
    text = f"🙂🙂 We won the match 🏆. {ROCKET}"
    rows = dataless.Classifier(TOPICS).results([BREAD, text], sentences=True, explain=True)
    assert rows.index.tolist() == [0, 1, 1]
    last = rows.iloc[-1]
    assert text[last["start"] : last["end"]] == last["text"] == ROCKET
    word = last["explanation"]["words"][0]
    assert text[slice(*word["spans"][0])] == word["word"]


def test_triggers_have_pythons_offsets_and_their_texts_index() -> None:
    texts = pd.Series({"a": "It is late.", "b": "🙂 It is late. Rebels attacked the town."})
    events = dataless.Classifier(["attack"], events=True).find_events(texts)
    assert events.index.tolist() == ["b"]
    assert texts["b"][events["start"]["b"] : events["end"]["b"]] == "attacked"


def test_a_glossary_is_a_dict_or_a_file(tmp_path: Path) -> None:
    (tmp_path / "terms.csv").write_text("term,definition\nZorbix,a moon rocket\n")
    for glossary in ({"Zorbix": "a moon rocket"}, tmp_path / "terms.csv"):
        assert dataless.Classifier(TOPICS, glossary=glossary).predict(["Zorbix"])[0] == "space"


def test_answers_alone_define_labels_and_keep_their_type() -> None:
    classifier = dataless.Classifier().fit([ROCKET, BREAD], np.array([10, 2]))
    assert classifier.classes_.tolist() == [2, 10]
    predicted = classifier.predict(["A satellite in orbit", "A cake in the oven"])
    assert predicted.tolist() == [10, 2]
    assert predicted.dtype == np.int64


def test_fit_without_answers_self_trains_as_the_command_does(
    tmp_path: Path, news: pd.DataFrame, command: Command
) -> None:
    texts = [f"{a} {b.split()[-1]}" for a in news["text"] for b in news["text"]]
    (tmp_path / "texts.txt").write_text("\n".join(texts))
    lines = ["--input-format=lines", tmp_path / "texts.txt"]
    expected = command("classify", "--labels", TOPICS, "--self-train", *lines)
    classifier = dataless.Classifier(TOPICS)
    before = classifier.results(texts)["scores"].tolist()
    after = classifier.fit(texts).results(texts)["scores"].tolist()
    assert after == [line["scores"] for line in expected] != before


def test_too_few_texts_to_learn_from_give_a_warning() -> None:
    with pytest.warns(UserWarning, match="Nothing was learnt") as said:
        dataless.Classifier(TOPICS).fit([ROCKET])
    assert said[-1].filename == __file__


def test_several_labels_are_an_indicator_matrix() -> None:
    classifier = dataless.Classifier(["space", "cooking"], multi_label=True)
    matrix = classifier.predict([ROCKET, BREAD, None])
    assert matrix.tolist() == [[0, 1], [1, 0], [0, 0]]
    assert classifier.score([ROCKET, BREAD], matrix[:2]) == 1


def test_it_works_in_scikit_learn(news: pd.DataFrame) -> None:
    classifier = dataless.Classifier(TOPICS, min_score=-1.0)
    assert is_classifier(classifier)
    assert clone(classifier).get_params() == classifier.get_params()
    pipeline = make_pipeline(FunctionTransformer(lambda frame: frame["text"]), classifier)
    assert cross_val_score(pipeline, news, news["label"], cv=2, scoring="accuracy").min() > 0.7
    search = GridSearchCV(pipeline, {"classifier__min_score": [5.0, -1.0]}, cv=2)
    assert search.fit(news, news["label"]).best_params_ == {"classifier__min_score": -1.0}


@pytest.mark.parametrize(
    "kind", [set, np.array, pd.Series, lambda names: dict.fromkeys(names).keys()]
)
def test_names_may_come_in_any_collection(kind: Any) -> None:
    classifier = dataless.Classifier(kind(["space", "cooking"]))
    assert classifier.predict([BREAD])[0] == "cooking"
    assert classifier.predict([ROCKET])[0] == "space"


def test_changed_parameters_count() -> None:
    labels = ["space"]
    classifier = dataless.Classifier(labels)
    assert classifier.predict([BREAD])[0] == "space"
    labels.append("cooking")
    assert classifier.predict([BREAD])[0] == "cooking"
    assert classifier.set_params(min_score=5).predict([BREAD])[0] is None


def test_a_pickle_needs_neither_its_files_nor_its_process(tmp_path: Path) -> None:
    labels = tmp_path / "labels.txt"
    labels.write_text("space\ncooking\n")
    classifier = dataless.Classifier(labels).fit([ROCKET], ["space"])
    expected, pickled = classifier.results([BREAD]), pickle.dumps(classifier)
    labels.unlink()
    _bridge.stop()
    pd.testing.assert_frame_equal(pickle.loads(pickled).results([BREAD]), expected)


def test_saved_files_pass_between_python_and_the_command(tmp_path: Path, command: Command) -> None:
    dataless.Classifier(["space", "cooking"], min_score=0.05).save(tmp_path / "ours")
    (line,) = command(
        "classify", "--classifier", tmp_path / "ours", "--text", BREAD, "--save", tmp_path / "its"
    )
    loaded = clone(dataless.Classifier.load(tmp_path / "its"))
    assert loaded.results([BREAD])["scores"][0] == line["scores"]


@pytest.mark.parametrize(
    ("parameters", "texts", "message"),
    [
        ({"labels": ["red car", "red car"]}, [ROCKET], "red car"),
        ({"labels": "missing.tsv"}, [ROCKET], "missing.tsv: no such file"),
        ({}, [ROCKET], "give labels"),
        ({"labels": TOPICS, "method": "best"}, [ROCKET], "The methods are"),
        ({"labels": TOPICS, "minscore": 1}, [ROCKET], "unknown option 'minscore'"),
        ({"labels": TOPICS, "min_score": "high"}, [ROCKET], "'min_score' must be a number"),
        ({"labels": TOPICS, "threads": 0}, [ROCKET], "'threads' must be"),
        ({"labels": TOPICS, "model": "missing"}, [ROCKET], "no such model"),
        ({"saved": b"not one"}, [ROCKET], "the saved classifier"),
        ({"labels": TOPICS}, ROCKET, "give a list"),
        ({"labels": TOPICS}, [ROCKET, 7], "text 1 is not a string"),
        ({"labels": TOPICS}, pd.DataFrame({"a": ["x"], "b": ["y"]}), "one column"),
    ],
)
def test_bad_input_is_a_value_error(parameters: dict[str, Any], texts: Any, message: str) -> None:
    with pytest.raises(ValueError, match=message):
        dataless.Classifier(**parameters).predict(texts)


def test_an_answer_that_is_no_label_is_named() -> None:
    with pytest.raises(ValueError, match=r"y\[1\].*sprot"):
        dataless.Classifier(["space"]).fit([ROCKET, BREAD], ["space", "sprot"])


@pytest.mark.filterwarnings("ignore:Nothing was learnt")
@pytest.mark.parametrize("page", ["README.md", "docs/python.md"])
def test_the_documented_lines_run(page: str, tmp_path: Path, monkeypatch: Any) -> None:
    (tmp_path / "resources").symlink_to(ROOT / "resources")
    monkeypatch.chdir(tmp_path)
    snippets = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text(), re.DOTALL)
    assert snippets
    exec("\n".join(snippets), {})  # noqa: S102
