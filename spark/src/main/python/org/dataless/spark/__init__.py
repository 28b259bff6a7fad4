"""Labels a PySpark DataFrame. Give dataless-spark.jar to both --jars and --py-files.

The package has the Java class's name, because a Pipeline finds its stages by it when it loads.
"""

from os import PathLike
from typing import Any

from pyspark.ml.param import Param, TypeConverters
from pyspark.ml.util import JavaMLReadable, JavaMLWritable
from pyspark.ml.wrapper import JavaTransformer

__all__ = ["DatalessTransformer"]

_TYPES = {
    "StringArrayParam": TypeConverters.toListString,
    "IntParam": TypeConverters.toInt,
    "DoubleParam": TypeConverters.toFloat,
    "BooleanParam": TypeConverters.toBoolean,
    "Param": TypeConverters.toString,
}
_FILES = {
    "labelFile": "setLabelFile",
    "examples": "setExamples",
    "hierarchy": "setHierarchy",
    "glossary": "setGlossary",
    "classifier": "setClassifier",
}


class DatalessTransformer(JavaTransformer, JavaMLReadable["DatalessTransformer"], JavaMLWritable):
    """Adds label, score, confidence and reason columns. explainParams() lists the parameters."""

    def __init__(self, **params: Any) -> None:
        super().__init__()
        self._java_obj = self._new_java_obj("org.dataless.spark.DatalessTransformer", self.uid)
        for java in self._java_obj.params():
            converter = _TYPES[java.getClass().getSimpleName()]
            setattr(self, java.name(), Param(self, java.name(), java.doc(), converter))
        self._params = None  # PySpark has cached the list from before they were added.
        self._transfer_params_from_java()
        self.setParams(**params)

    def setParams(self, **params: Any) -> "DatalessTransformer":
        """Sets parameters by name, or unsets them with None, and returns this transformer.

        labels is a list of names, a dict from names to descriptions, or the path of a label file.
        examples, hierarchy and glossary are paths too, and so is classifier, which
        `dataless classify --save` wrote. Files are read now.
        """
        if isinstance(params.get("labels"), (str, PathLike)):
            params["labelFile"] = params.pop("labels")
        for name, setter in _FILES.items():
            if (path := params.pop(name, None)) is not None:
                getattr(self._java_obj, setter)(str(path))
        if isinstance(params.get("labels"), dict):
            labels = params["labels"]
            params.update(labels=list(labels), descriptions=[d or "" for d in labels.values()])
        elif "labels" in params:
            self.clear(self.getParam("descriptions"))
        for name, value in params.items():
            if value is None:
                self.clear(self.getParam(name))
            else:
                self._set(**{name: value})
        return self
