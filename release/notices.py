"""The licences of the crates inside a download."""

from __future__ import annotations

import json
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent


def cargo(*words: str) -> str:
    return subprocess.check_output(["cargo", *words, "--locked"], cwd=ROOT, encoding="utf-8")


def metadata(target: str) -> Any:
    return json.loads(cargo("metadata", "--format-version=1", f"--filter-platform={target}"))


def notices(package: str, target: str) -> str:
    """Each text stands once, under the crates that carry it."""
    edges = "--edges=normal,no-proc-macro"
    tree = cargo("tree", f"--package={package}", f"--target={target}", edges, "--prefix=none")
    linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
    carriers: dict[str, list[str]] = {}
    for crate in metadata(target)["packages"]:
        if crate["source"] is None or (crate["name"], f"v{crate['version']}") not in linked:
            continue
        files = sorted(Path(crate["manifest_path"]).parent.iterdir())
        texts = [
            file.read_text(encoding="utf-8", errors="replace").strip()
            for file in files
            if file.is_file() and file.name.upper().startswith(("LICEN", "COPYING", "NOTICE"))
        ]
        for text in texts or [f"Under the licence {crate['license']}."]:
            carriers.setdefault(text, []).append(f"{crate['name']} {crate['version']}")
    return "\n".join(f"==== {', '.join(names)}\n\n{text}\n" for text, names in carriers.items())
