"""Builds the Java library into dataless/jars, where the package finds it."""

import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class MavenHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        jars = Path(self.root, "dataless", "jars")
        clone = Path(self.root).parent
        if not (clone / "pom.xml").exists() and jars.exists():
            return  # A source distribution carries the jars.
        maven = shutil.which("mvn")
        if maven is None:
            raise RuntimeError("Building dataless needs Maven (mvn) and a JDK, 17 or later.")
        shutil.rmtree(jars, ignore_errors=True)
        flags = ["-B", "-q", "-Dquick", "-Dmaven.test.skip", "-Pwheel", "-pl", "python", "-am"]
        subprocess.run([maven, *flags, "package"], cwd=clone, check=True)
        for name in ("LICENSE", "NOTICE"):
            shutil.copy(clone / name, jars)
