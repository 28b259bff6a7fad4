"""The classifier, in scikit-learn's conventions."""

from __future__ import annotations

import base64
import copy
import json
import os
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from dataless import _bridge
from dataless._inputs import FilePath, Texts, as_path, as_texts, index_of, is_missing
from dataless._prepared import Prepared

if TYPE_CHECKING:
    import pandas as pd

Labels = Iterable[Any] | Mapping[Any, Any] | FilePath
_OWN_PARAMETERS = ("labels", "examples", "hierarchy", "saved", "model", "threads")


class Classifier:
    """Gives texts the labels that they are closest to. It needs no `fit`.

    Args:
        labels: Names; a dict from names to what a YAML label file may say of them; or a label file.
        examples: A file of example texts with their labels. `fit` takes them from memory.
        hierarchy: A file with a parent and a child on each line.
        saved: The content of a saved classifier, in place of labels. See `load`.
        model: A folder that `dataless build` wrote. The default is the English starter model.
        threads: The default is one for each core.
        **options: Those of `dataless classify`, such as `multi_label=True` or `other="none"`.
    """

    _estimator_type = "classifier"

    def __init__(
        self,
        labels: Labels | None = None,
        *,
        examples: FilePath | None = None,
        hierarchy: FilePath | None = None,
        saved: bytes | None = None,
        model: FilePath | None = None,
        threads: int | None = None,
        **options: Any,
    ) -> None:
        self.labels = labels
        self.examples = examples
        self.hierarchy = hierarchy
        self.saved = saved
        self.model = model
        self.threads = threads
        vars(self).update(options)
        self._prepared: Prepared | None = None
        self._prepared_from: dict[str, Any] = {}
        self._fitted = False
        self._classes: dict[str, Any] = {}

    @classmethod
    def load(cls, path: FilePath, **parameters: Any) -> Classifier:
        """Opens what `save` or `dataless classify --save` wrote."""
        classifier = cls(saved=Path(path).expanduser().read_bytes(), **parameters)
        classifier._prepare({"saved_name": os.fspath(path)})
        return classifier

    def save(self, path: FilePath) -> None:
        """Writes a file for `load`, the command, the service or Spark. It appears when whole."""
        self._call("save", {"path": as_path(path)})

    def fit(self, X: Texts, y: Iterable[Any] | None = None) -> Classifier:
        """Learns from texts: with the answers `y` as examples, and without them by self-training.

        An answer is a label, a list of labels, or a row of an indicator matrix. If some answers
        are missing, the others are examples, and it self-trains too.
        """
        texts = as_texts(X)
        answers = self._answers(y, len(texts))
        names = _answer_names(answers)
        self._prepare({"answers": names, "self_train": None in names}, texts)
        self._classes.update({_name(label): label for some in answers for label in some or ()})
        self._fitted = True
        return self

    @property
    def classes_(self) -> NDArray[Any]:
        """The labels that can be given, sorted: the columns of `predict_proba`."""
        return _array(self._values(self._names()))

    def predict(self, X: Texts) -> NDArray[Any]:
        """Returns each text's label, or None where there is none.

        With `multi_label` it returns an indicator matrix, with a column for each of `classes_`.
        """
        if not self._ready().multi_label:
            return _array(self._values(self._columns(X, {"fields": ["label"]})["label"]))
        assigned, names = self._columns(X, {"fields": ["labels"]})["labels"], self._names()
        rows = [[name in labels for name in names] for labels in assigned]
        return np.array(rows, dtype=int).reshape(len(rows), len(names))

    def predict_proba(self, X: Texts) -> NDArray[np.float64]:
        """Returns the chance of each of `classes_`, in a row for each text."""
        names = self._names()
        _, frames = self._call("probabilities", {"labels": names}, as_texts(X))
        return np.frombuffer(bytearray().join(frames), "<f8").reshape(-1, len(names))

    def score(self, X: Texts, y: Iterable[Any]) -> float:
        """Returns the accuracy, as `dataless evaluate` counts it."""
        texts = as_texts(X)
        names = [some or [] for some in _answer_names(self._answers(y, len(texts)))]
        return float(self._call("accuracy", {"answers": names}, texts)[0]["accuracy"])

    def results(self, X: Texts, *, sentences: bool = False, **options: Any) -> pd.DataFrame:
        """Returns every field of the results, under the index of `X` if it has one.

        With `sentences` there is a row for each sentence. `options` hold for this call alone, as
        in `explain=True` or `top="all"`.
        """
        import pandas as pd

        columns = self._columns(X, {"sentences": sentences, "options": options})
        rows, index = np.cumsum(columns.pop("first"), dtype=int) - 1, index_of(X)
        columns["label"] = self._values(columns["label"])
        return pd.DataFrame(columns, index=rows if index is None else index[rows])

    def explain(self, text: str) -> dict[str, Any] | None:
        """Returns the words and concepts behind a text's label, or None without evidence."""
        request = {"fields": ["explanation"], "options": {"explain": True}}
        explanation: dict[str, Any] | None = self._columns([text], request)["explanation"][0]
        return explanation

    def find_events(self, X: Texts) -> pd.DataFrame:
        """Returns a row for each trigger, under its text's index. It needs `events=True`."""
        import pandas as pd

        results = self.results(X, sentences=True)
        if "events" not in results:
            raise ValueError("finding events needs a classifier with events=True")
        events = results["events"].explode().dropna()
        columns = ["label", "start", "end", "text", "score"]
        return pd.DataFrame(events.tolist(), index=events.index, columns=columns)

    def get_params(self, deep: bool = True) -> dict[str, Any]:
        """Returns the parameters, and the options that were given."""
        return {name: value for name, value in vars(self).items() if not name.startswith("_")}

    def set_params(self, **parameters: Any) -> Classifier:
        """Sets parameters and options. After `fit`, they count from the next `fit`."""
        options = dict.fromkeys(parameters.keys() - _OWN_PARAMETERS)
        if options:
            _bridge.call("check", {"options": options})
        vars(self).update(parameters)
        return self

    def __repr__(self) -> str:
        given = {k: "..." if k == "saved" else repr(v) for k, v in self._given().items()}
        return f"Classifier({', '.join(f'{name}={value}' for name, value in given.items())})"

    def __sklearn_is_fitted__(self) -> bool:
        return self._fitted or bool(self._given().keys() & {"labels", "examples", "saved"})

    def __sklearn_tags__(self) -> Any:
        from sklearn.utils import ClassifierTags, InputTags, Tags, TargetTags

        return Tags(
            estimator_type="classifier",
            target_tags=TargetTags(required=False),
            classifier_tags=ClassifierTags(multi_label=True),
            input_tags=InputTags(one_d_array=True, two_d_array=False, string=True, allow_nan=True),
            requires_fit=False,
        )

    def _given(self) -> dict[str, Any]:
        return {name: value for name, value in self.get_params().items() if value is not None}

    def _request(self) -> dict[str, Any]:
        """Returns the parameters as the bridge takes them."""
        options = {k: v for k, v in self.get_params().items() if k not in _OWN_PARAMETERS}
        for name in ("glossary", "encoder"):
            if isinstance(path := options.get(name), str) and os.path.exists(as_path(path) or ""):
                options[name] = as_path(path)
        request: dict[str, Any] = {"options": options, "threads": self.threads}
        for name in ("examples", "hierarchy", "model"):
            request[name] = as_path(getattr(self, name))
        if self.saved is not None:
            request["saved"] = base64.b64encode(self.saved).decode()
        if isinstance(self.labels, (str, os.PathLike)):
            request["label_file"] = as_path(self.labels)
        elif isinstance(self.labels, Mapping):
            request["label_tree"] = {_name(k): v for k, v in self.labels.items()}
        elif self.labels is not None:
            request["label_names"] = [_name(label) for label in self.labels]
        return request

    def _prepare(self, more: Mapping[str, Any], texts: list[str | None] | None = None) -> Prepared:
        self._prepared = Prepared.build({**self._request(), **more}, texts or ())
        self._prepared_from = copy.deepcopy(self._comparable())
        named = self.labels if not isinstance(self.labels, (str, os.PathLike)) else None
        self._classes = {} if named is None else {_name(label): label for label in named}
        return self._prepared

    def _comparable(self) -> dict[str, Any]:
        """Returns the parameters with arrays and views as lists, which can be copied and compared."""
        whole = (str, bytes, Mapping)
        return {
            name: list(value)
            if isinstance(value, Iterable) and not isinstance(value, whole)
            else value
            for name, value in self._given().items()
        }

    def _ready(self) -> Prepared:
        if self._prepared and (self._fitted or self._prepared_from == self._comparable()):
            return self._prepared
        return self._prepare({})

    def _call(
        self, action: str, request: Mapping[str, Any], texts: list[str | None] | None = None
    ) -> _bridge.Reply:
        return self._ready().call(action, {**request, "threads": self.threads}, texts or ())

    def _columns(self, texts: Texts, request: Mapping[str, Any]) -> dict[str, list[Any]]:
        fields, frames = self._call("classify", request, as_texts(texts))
        columns: dict[str, list[Any]] = {name: [] for name in fields["columns"]}
        for frame in frames:
            for name, values in json.loads(frame).items():
                columns[name] += values
        return columns

    def _names(self) -> list[str]:
        names = self._ready().labels
        values = dict(zip(names, self._values(names), strict=True))
        return sorted(names, key=lambda name: (isinstance(values[name], str), values[name]))

    def _values(self, names: list[Any]) -> list[Any]:
        """Returns labels as the caller gave them, which may be as numbers."""
        return list(map(self._classes.get, names, names))

    def _answers(self, y: Iterable[Any] | None, count: int) -> list[Any]:
        """Returns a list of labels for each text, or None where the answer is missing."""
        if y is None:
            return [None] * count
        if getattr(y, "ndim", 1) == 2:
            matrix = np.asarray(y.toarray() if hasattr(y, "toarray") else y)
            if matrix.shape[1] == 1:
                y = matrix.ravel()
            elif matrix.shape[1] == len(classes := self.classes_):
                y = [classes[row != 0].tolist() for row in matrix]
            else:
                raise ValueError(f"y has {matrix.shape[1]} columns for {len(classes)} labels")
        answers = y.tolist() if hasattr(y, "tolist") else list(y)
        if len(answers) != count:
            raise ValueError(f"there are {count} texts, but {len(answers)} answers")
        several = (list, tuple, set, frozenset, np.ndarray)
        return [
            None if is_missing(a) else list(a) if isinstance(a, several) else [a] for a in answers
        ]


def _name(label: object) -> str:
    if is_missing(label):
        raise ValueError("a label has no name")
    # pandas turns a column of whole numbers into floats when one is missing.
    return str(int(label) if isinstance(label, float) and label.is_integer() else label)


def _answer_names(answers: list[Any]) -> list[list[str] | None]:
    return [None if some is None else [_name(label) for label in some] for some in answers]


def _array(labels: list[Any]) -> NDArray[Any]:
    """Returns numbers as numbers, which scikit-learn's metrics need, and all else as objects."""
    numeric = bool(labels) and not any(a is None or isinstance(a, str) for a in labels)
    return np.array(labels, dtype=None if numeric else object)
