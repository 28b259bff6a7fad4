"""Usage: encode.py CORPUS

Prints model2vec's version, and then the seconds a text that it takes to encode a JSON Lines corpus:
in the faster half and, where it has two modes, the faster mode.
Its speed does not depend on its weights, so the table is random: 256 wide, with MiniLM's tokenizer.
"""

import inspect
import json
import sys
import time
from importlib.metadata import version

import numpy
from huggingface_hub import hf_hub_download
from model2vec import StaticModel
from tokenizers import Tokenizer


def seconds(model: StaticModel, texts: list[str], mode: dict[str, bool]) -> float:
    start = time.perf_counter()
    model.encode(texts, **mode)
    return (time.perf_counter() - start) / len(texts)


if __name__ == "__main__":
    tokenizer = Tokenizer.from_file(
        hf_hub_download("sentence-transformers/all-MiniLM-L6-v2", "tokenizer.json")
    )
    tokenizer.no_padding()
    tokenizer.no_truncation()
    shape = (tokenizer.get_vocab_size(), 256)
    table = numpy.random.default_rng(1).standard_normal(shape, dtype=numpy.float32)
    peer = StaticModel(table, tokenizer, normalize=True)
    with open(sys.argv[1], encoding="utf-8") as lines:
        corpus = [json.loads(line)["text"] for line in lines]
    peer.encode(corpus[:200])
    half = len(corpus) // 2
    modes: list[dict[str, bool]] = [{}]
    if "use_multiprocessing" in inspect.signature(peer.encode).parameters:
        modes.insert(0, {"use_multiprocessing": False})
    halves = (corpus[:half], corpus[half:])
    print(version("model2vec"))
    print(min(seconds(peer, texts, mode) for mode in modes for texts in halves))
