"""Classifies SIB-200 with paraphrase-multilingual-MiniLM-L12-v2, for LanguageSuite.

Usage: language_peer.py accuracy|speed SIB_FOLDER TRANSLATED_LABELS CODE...

Prints a line for each language: its accuracy with English labels and with translated ones, or
its sentences a second on every core, in int8. Needs sentence-transformers.
"""

import csv
import json
import sys
import time
from pathlib import Path

import numpy as np
import torch
from sentence_transformers import SentenceTransformer

MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2"
TIMED = 256


def main(measure: str, folder: Path, labels: Path, codes: list[str]) -> None:
    model = SentenceTransformer(MODEL, device="cpu")
    if measure == "speed":
        model = torch.quantization.quantize_dynamic(
            model, {torch.nn.Linear}, dtype=torch.qint8
        )
    with labels.open(encoding="utf-8") as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    names = np.array([row["label"] for row in rows])
    for code in codes:
        lines = (folder / f"{code}.jsonl").read_text(encoding="utf-8").splitlines()
        items = [json.loads(line) for line in lines]
        texts = [item["text"] for item in items]
        if measure == "speed":
            model.encode(texts[-32:])
            start = time.perf_counter()
            model.encode(texts[:TIMED])
            print(TIMED / (time.perf_counter() - start))
        else:
            vectors = model.encode(texts, normalize_embeddings=True)
            right = np.array([item["labels"][0] for item in items])
            for language in ("en", code):
                columns = model.encode(
                    [row[language] for row in rows], normalize_embeddings=True
                )
                print(
                    100 * np.mean(names[(vectors @ columns.T).argmax(axis=1)] == right),
                    end=" ",
                )
            print()


if __name__ == "__main__":
    main(sys.argv[1], Path(sys.argv[2]), Path(sys.argv[3]), sys.argv[4:])
