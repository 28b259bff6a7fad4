"""Usage: learning_peers.py < JOBS

Prints the mean accuracy of a scikit-learn classifier over a JSON list of jobs, each with train,
train_labels, test and test_labels. Texts get a linear SVM on TF-IDF, and vectors a logistic
regression. The peer has the advantage of its best C, chosen on the test texts.
"""

import json
import sys
from statistics import mean
from typing import Any

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC


def accuracies(job: dict[str, Any]) -> list[float]:
    train, test = job["train"], job["test"]
    if isinstance(train[0], str):
        vectorizer = TfidfVectorizer(sublinear_tf=True)
        train, test = vectorizer.fit_transform(train), vectorizer.transform(test)
        models = [LinearSVC(C=c, random_state=0) for c in (0.3, 1, 3)]
    else:
        models = [LogisticRegression(C=c, max_iter=1000) for c in (1, 10, 100)]
    return [
        m.fit(train, job["train_labels"]).score(test, job["test_labels"])
        for m in models
    ]


if __name__ == "__main__":
    by_job = [accuracies(job) for job in json.load(sys.stdin.buffer)]
    print(100 * max(mean(by_c) for by_c in zip(*by_job, strict=True)))
