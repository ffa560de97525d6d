"""Fails if Rust files, or top-level folders, import one another in a circle: cycles.py ROOT_FILE...

It follows `use` and paths that start with `crate` or `super`, through every re-export, to the file
that defines the name. A module that only declares and re-exports others imports nothing.
"""

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

Module = tuple[str, ...]


def flattened(tree: str) -> Iterator[list[str]]:
    """`a::{b, c::{d}}` is `a::b` and `a::c::d`."""
    while group := re.search(r"((?:\w+::)*)\{([^{}]*)\}", tree):
        items = (group[1] + item.strip() for item in group[2].split(",") if item.strip())
        tree = tree[: group.start()] + ",".join(items) + tree[group.end() :]
    return (path.split(" as ")[0].strip().split("::") for path in tree.split(","))


class Crate:
    def __init__(self, root: Path) -> None:
        self.files: dict[Module, Path] = {(): root}
        for file in root.parent.rglob("*.rs"):
            parts = file.relative_to(root.parent).with_suffix("").parts
            if file != root and parts[0] not in ("bin", "generator"):
                self.files[parts[:-1] if parts[-1] == "mod" else parts] = file
        self.code = {module: re.sub(r"//.*", "", file.read_text()) for module, file in self.files.items()}

    def top_level(self, file: Path) -> Path:
        return Path(file.relative_to(self.files[()].parent).parts[0])

    def uses(self, module: Module, visibility: str) -> Iterator[list[str]]:
        for tree in re.findall(rf"(?m)^\s*{visibility}use ([^;]+);", self.code[module]):
            yield from flattened(tree)

    def home(self, module: Module, path: list[str]) -> Module | None:
        """The module that defines what a path names, or None if it is another crate's."""
        for index, name in enumerate(path):
            if name in ("crate", "super"):
                module = module[:-1] if name == "super" else ()
            elif (*module, name) in self.files:
                module = (*module, name)
            elif index == 0 and name != "self":
                return None
            else:
                exports = (use for use in self.uses(module, r"(?:pub\S* )?") if use[-1] == name != "self")
                return next((self.home(module, use) for use in exports), module)
        return module

    def imports(self, module: Module) -> set[Path]:
        inline = re.findall(r"\b(?:crate|super)(?:::\w+)+\b(?!::\{)", re.sub(r"use [^;]+;", "", self.code[module]))
        paths = [*self.uses(module, ""), *(path.split("::") for path in inline)]
        homes = {self.home(module, path) for path in paths}
        return {self.files[home] for home in homes if home is not None and home != module}


def main() -> None:
    for root in sys.argv[1:]:
        crate = Crate(Path(root))
        files = {file: crate.imports(module) for module, file in crate.files.items()}
        folders: dict[Path, set[Path]] = {}
        for file, imported in files.items():
            own = crate.top_level(file)
            folders.setdefault(own, set()).update({crate.top_level(other) for other in imported} - {own})
        try:
            for graph in (files, folders):
                TopologicalSorter(graph).prepare()
        except CycleError as error:
            sys.exit("these import each other: " + " <- ".join(map(str, error.args[1])))


if __name__ == "__main__":
    main()
