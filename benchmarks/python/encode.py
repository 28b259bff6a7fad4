"""Usage: encode.py CORPUS

Prints the seconds a text that model2vec takes to encode a JSON Lines corpus, in the faster half.
Its speed does not depend on its weights, so the table is random: 256 wide, with MiniLM's tokenizer.
"""

import json
import sys
import time

import numpy
from huggingface_hub import hf_hub_download
from model2vec import StaticModel
from tokenizers import Tokenizer


def seconds(model: StaticModel, texts: list[str]) -> float:
    start = time.perf_counter()
    model.encode(texts)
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
    print(min(seconds(peer, corpus[:half]), seconds(peer, corpus[half:])))
