"""Compares the installed package with the command: their answers, their rates and the first answer.

Usage: python python/benchmarks/compare.py DATA, where DATA/eval has a folder for each labelled set.
"""

import bz2
import itertools
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import dataless
from dataless import _bridge

COMMAND = Path(__file__).parents[2] / "dataless"
TEXTS = 100_000
FIRST = (
    "import dataless; dataless.Classifier(['space', 'cooking']).predict(['The shuttle docked.'])"
)


def read(folder: Path) -> list[str]:
    file = min(folder.glob("docs.jsonl*"), default=folder / "en.jsonl")
    content = bz2.decompress(file.read_bytes()) if file.suffix == ".bz2" else file.read_bytes()
    return [json.loads(line)["text"] for line in content.splitlines()]


def command(labels: Path, texts: list[str], work: Path) -> Callable[[], object]:
    """Returns a run of the command from one file to another."""
    (work / "in.jsonl").write_text("".join(json.dumps({"text": text}) + "\n" for text in texts))
    arguments = ["classify", "--labels", labels, work / "in.jsonl", "-o", work / "out.jsonl"]
    return lambda: subprocess.run([COMMAND, *arguments], check=True, capture_output=True)


def seconds(run: Callable[[], object]) -> tuple[float, float]:
    """Returns the wall and CPU time of the faster of two runs, each with a new Java process."""
    times = []
    for _ in range(2):
        _bridge.stop()
        wall, cpu = time.perf_counter(), sum(os.times()[:4])
        run()
        _bridge.stop()
        times.append((time.perf_counter() - wall, sum(os.times()[:4]) - cpu))
    return min(times)


def compare_answers(sets: Path, work: Path) -> None:
    print("| Labels | Texts | With another label, score or confidence |\n|---|---|---|")
    for labels in sorted(sets.glob("*/labels*.tsv")):
        texts = read(labels.parent)
        command(labels, texts, work)()
        theirs = map(json.loads, (work / "out.jsonl").read_bytes().splitlines())
        ours = dataless.Classifier(labels).results(texts).fillna({"confidence": -1})
        different = sum(
            (row["labels"], row["scores"], row["confidence"])
            != (line["labels"], line["scores"], line["confidence"] or -1)
            for row, line in zip(ours.to_dict("records"), theirs, strict=True)
        )
        print(f"| {labels.relative_to(sets)} | {len(texts):,} | {different} |")


def compare_rates(labels: Path, work: Path) -> None:
    texts = list(itertools.islice(itertools.cycle(read(labels.parent)), TEXTS))
    theirs = seconds(command(labels, texts, work))
    ours = seconds(lambda: dataless.Classifier(labels).predict(texts))
    shares = " | ".join(f"{a / b:.0%}" for a, b in zip(theirs, ours, strict=True))
    print(f"| {labels.parent.name} | {theirs[0]:.1f} | {ours[0]:.1f} | {shares} |")


def main() -> None:
    sets = Path(sys.argv[1]) / "eval"
    with tempfile.TemporaryDirectory() as work:
        compare_answers(sets, Path(work))
        print(f"\n| {TEXTS:,} texts | Command, s | Python, s | Share of its rate | By CPU time |")
        print("|---|---|---|---|---|")
        for name in ("clinc150", "agnews"):
            compare_rates(sets / name / "labels.tsv", Path(work))
        wall, cpu = seconds(
            lambda: subprocess.run([sys.executable, "-c", FIRST], check=True, cwd=work)
        )
        print(
            f"\nFrom starting Python to its first answer: {wall:.1f} s, and {cpu:.1f} s of CPU time."
        )


if __name__ == "__main__":
    main()
