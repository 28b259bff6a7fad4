"""Usage: encoder_peers.py MODEL < TASK

Prints the index of each text's best label, by a model of Hugging Face's hub in PyTorch. TASK is
JSON with "labels" and "texts". A model trained on MNLI runs in the zero-shot pipeline with its
default template, and any other gives the cosine of sentence-transformers' vectors.
"""

import json
import sys

import torch
from sentence_transformers import SentenceTransformer
from transformers import pipeline

# Several times as fast as float32 on a CPU that has it.
DTYPE = torch.bfloat16


def by_entailment(model: str, labels: list[str], texts: list[str]) -> list[int]:
    classify = pipeline("zero-shot-classification", model=model, dtype=DTYPE)
    results = [classify(text, labels, batch_size=len(labels)) for text in texts]
    return [labels.index(result["labels"][0]) for result in results]


def by_cosine(model: str, labels: list[str], texts: list[str]) -> list[int]:
    encoder = SentenceTransformer(model, model_kwargs={"dtype": DTYPE})
    cosines = encoder.similarity(
        encoder.encode(texts, batch_size=8), encoder.encode(labels)
    )
    return [int(best) for best in cosines.argmax(dim=1)]


if __name__ == "__main__":
    name = sys.argv[1]
    task = json.load(sys.stdin.buffer)
    method = by_entailment if "mnli" in name else by_cosine
    print(*method(name, task["labels"], task["texts"]), sep="\n")
