"""`make bench` runs every bench_*.py here; `make bench ARGS=solver` only those named."""

import importlib
import os
import platform
import sys
from pathlib import Path

print(f"Python {platform.python_version()}, {os.cpu_count()} cores, {platform.machine()}")
for path in sorted(Path(__file__).parent.glob("bench_*.py")):
    name = path.stem.removeprefix("bench_")
    if name in sys.argv[1:] or not sys.argv[1:]:
        print(f"\n== {name}", flush=True)
        importlib.import_module(f"tests.benchmarks.{path.stem}").main()
