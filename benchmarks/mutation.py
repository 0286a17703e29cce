"""Does the catalogue notice when one `if` in the library is negated?

    python benchmarks/mutation.py [SAMPLE] [SEED] [TARGET] [--changed-since TARGET]
    python benchmarks/mutation.py 40 0 langchain==1.7.1

The sample is drawn from every `if` statement in the code that `lgprobe blindspots` measures for the target's package,
executed or not. `if TYPE_CHECKING` is left out, since it is not behaviour. A mutant is caught when one of that
package's probes differs from the record, hangs or crashes, or when the package no longer imports.
"""

import argparse
import ast
import os
import random
import shutil
import sys
import tempfile
from pathlib import Path

from lgprobe.host.catalogue.plan import plan
from lgprobe.host.checks.coverage.lines import changed_statements
from lgprobe.host.checks.coverage.measure import source_files
from lgprobe.host.common.errors import CouldNotCheck
from lgprobe.host.common.settings import Settings
from lgprobe.host.environments.build import build, site_packages
from lgprobe.host.environments.resolve import resolve
from lgprobe.host.environments.targets import parse_one
from lgprobe.host.model.environment import Environment, python_in
from lgprobe.host.model.history import expected
from lgprobe.host.running.parallel import each
from lgprobe.host.running.process import Worker


def read_sources(environment: Environment, settings: Settings) -> dict[str, bytes]:
    return {name: path.read_bytes() for name, path in source_files(environment, settings).items()}


def conditions(source: bytes, older: bytes) -> list[ast.expr]:
    """The tests of the `if` statements that differ from the older source."""
    changed = changed_statements(older.decode(), source.decode())
    tests = (node.test for node in ast.walk(ast.parse(source)) if isinstance(node, ast.If) and node.lineno in changed)
    return [test for test in tests if "TYPE_CHECKING" not in ast.unparse(test)]


def negated(source: bytes, test: ast.expr) -> bytes:
    lines = source.splitlines(keepends=True)
    for number, column, text in (
        (test.end_lineno, test.end_col_offset, b"))"),
        (test.lineno, test.col_offset, b"(not ("),
    ):
        lines[number - 1] = lines[number - 1][:column] + text + lines[number - 1][column:]
    return b"".join(lines)


def measure(size: int, seed: int, target: str, changed_since: str | None) -> None:
    settings = Settings()
    environment, chosen = resolve(parse_one(target, settings), settings), plan(settings)
    original = Path(build(environment, settings)).parents[1]
    sources = read_sources(environment, settings)
    older = read_sources(resolve(parse_one(changed_since, settings), settings), settings) if changed_since else {}
    population = [(name, test) for name, text in sources.items() for test in conditions(text, older.get(name, b""))]
    jobs = [probe.job for probe in chosen.probes if probe.subject == environment.subject]
    groups = [[job for job in jobs if job.group == group] for group in dict.fromkeys(job.group for job in jobs)]

    def witness(interpreter: str) -> str | None:
        """The first probe that differs from the record."""
        try:
            with Worker(interpreter, settings, preload=jobs[0].preload) as worker:
                for group in groups:
                    for job, seen in zip(group, worker.stream(group), strict=True):
                        if seen != expected(chosen.histories[job.id], environment).observation:
                            return job.id
        except CouldNotCheck:
            return "the import"
        return None

    def is_caught(mutant: tuple[str, ast.expr]) -> bool:
        name, test = mutant
        with tempfile.TemporaryDirectory(dir=settings.cache) as scratch:
            venv = shutil.copytree(original, Path(scratch, "venv"), symlinks=True, copy_function=os.link)
            path = site_packages(venv) / name
            path.unlink()  # It is a hard link to the original.
            path.write_bytes(negated(sources[name], test))
            found = witness(str(python_in(venv)))
        print(
            f"{name}:{test.lineno}: " + (f"caught by {found}" if found else f"MISSED if {ast.unparse(test)}"),
            flush=True,
        )
        return bool(found)

    if control := witness(str(python_in(original))):
        sys.exit(f"{control} differs from the record with no mutation.")
    caught = sum(each(random.Random(seed).sample(population, size), is_caught, settings, "Mutating"))
    print(f"Caught {caught} of {size} ({caught / size:.0%}), drawn from {len(population):,} with seed {seed}.")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("size", type=int, nargs="?", default=100)
    parser.add_argument("seed", type=int, nargs="?", default=0)
    parser.add_argument("target", nargs="?", default="1.3.6")
    parser.add_argument("--changed-since", metavar="TARGET", help="only the `if`s that are new or altered since then")
    measure(**vars(parser.parse_args()))
