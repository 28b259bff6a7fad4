import json
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

import pandas as pd
import pytest

ROOT = Path(__file__).parents[2]
EXAMPLES = ROOT / "resources" / "examples"
Command = Callable[..., list[Any]]


@pytest.fixture
def news() -> pd.DataFrame:
    return pd.read_csv(EXAMPLES / "news.csv", index_col="id")


@pytest.fixture
def command() -> Command:
    """Runs the dataless command, whose answers Python must give."""

    def run(*arguments: object) -> list[Any]:
        done = subprocess.run(
            [ROOT / "dataless", *map(str, arguments)],
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            check=True,
        )
        return [json.loads(line) for line in done.stdout.splitlines()]

    return run
