#!/usr/bin/env python3
"""Fails if two of the crates' source files import each other.

It follows each `use` through the re-exports to the file that defines the item. A module and the files
under it are one whole, so those may use each other. Test modules are left out.
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

Module = tuple[str, ...]


def expand(tree: str) -> Iterator[list[str]]:
    """The paths of a `use` tree such as `a::{b, c::d}`."""
    while innermost := re.search(r"([\w:]*)\{([^{}]*)\}", tree):
        paths = [innermost[1] + item.strip() for item in innermost[2].split(",") if item.strip()]
        tree = tree.replace(innermost[0], ",".join(paths))
    for path in tree.split(","):
        yield [part for part in path.split(" as ")[0].strip().split("::") if part != "self"]


class Crate:
    def __init__(self, source: Path) -> None:
        self.files: dict[Module, Path] = {}
        for file in source.rglob("*.rs"):
            *folders, name = file.relative_to(source).with_suffix("").parts
            if name != "tests":
                self.files[(*folders, *([] if name in ("lib", "main", "mod") else [name]))] = file
        self.uses = {module: list(self.read_uses(module)) for module in self.files}

    def read_uses(self, module: Module) -> Iterator[Module]:
        text = self.files[module].read_text().split("#[cfg(test)]\nmod tests {")[0]
        for tree in re.findall(r"^\s*(?:pub\S* )?use ([^;]+);", text, re.MULTILINE):
            for path in expand(tree):
                if path[0] == "crate":
                    yield tuple(path[1:])
                elif path[0] == "super" or (*module, path[0]) in self.files:
                    steps_up = path.count("super")
                    yield (*module[: len(module) - steps_up], *path[steps_up:])

    def home(self, item: Module) -> Module:
        """The module that defines the item."""
        if item in self.files:
            return item
        if item[:-1] not in self.files:
            return self.home(item[:-1])
        sources = (used for used in self.uses[item[:-1]] if used[-1] == item[-1] and used != item)
        return next(map(self.home, sources), item[:-1])

    def circles(self) -> Iterator[str]:
        imports = {module: set(map(self.home, uses)) for module, uses in self.uses.items()}
        for module, others in imports.items():
            for other in others:
                if module < other and other[: len(module)] != module and module in imports[other]:
                    yield f"{self.files[module]} and {self.files[other]} import each other"


if __name__ == "__main__":
    sources = sorted(Path("crates").glob("*/src"))
    sys.exit(
        "\n".join(sorted(line for source in sources for line in Crate(source).circles())) or None
    )
