"""The build hook that puts the compiled kernels in the wheel."""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# Hatch loads this file by its path, so its neighbours are not found otherwise.
sys.path.append(str(Path(__file__).parent))

from kernels import SUFFIX, compile_all, kernels


class KernelHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        self._folder = TemporaryDirectory()
        if version == "editable":
            return
        root = Path(self._folder.name)
        compile_all(root, kernels())
        # With nothing compiled the wheel stays pure, and the sources run as they are.
        for built in root.rglob(f"*{SUFFIX}"):
            build_data["force_include"][str(built)] = built.relative_to(root).as_posix()
            build_data.update(pure_python=False, infer_tag=True)

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        self._folder.cleanup()
