"""Calls the service at the given URL with Hugging Face's client, and prints a line of JSON."""

import json
import sys

from huggingface_hub import InferenceClient
from huggingface_hub.errors import BadRequestError

client = InferenceClient(model=sys.argv[1])


def ask(text, labels, **options):
    return [[one.label, one.score] for one in client.zero_shot_classification(text, labels, **options)]


topics = ["cooking", "space", "medicine"]
try:
    error = ask("moon", ["space", "?!"])
except BadRequestError as refusal:
    error = str(refusal)

print(json.dumps({
    "one": ask("The rocket reached orbit.", topics, hypothesis_template="This is about {}."),
    "several": ask("The rocket reached orbit.", topics, multi_label=True),
    "nothing": ask("zzqxj", topics),
    "error": error,
}))
