"""Run the tests with nothing but Python: `python3 tests/run.py [pytest's arguments]`.

It makes the environment .venv-tests in the project's folder, and installs pytest, scikit-learn,
SciPy, pandas, polars and ipywidgets there. The library itself needs none of them. The test files
are shared among the processor's cores; `-n 0` runs them in one process.
"""

import os
import subprocess
import sys
import venv
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ENVIRONMENT = ROOT / ".venv-tests"
PYTHON = ENVIRONMENT / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
IN_PARALLEL = ["-n", "auto", "--maxprocesses", "8", "--dist", "loadfile", "--no-loadscope-reorder"]


def prepare():
    """Once, and again whenever pyproject.toml or the Python changes."""
    stamp = ENVIRONMENT / "made-for.txt"
    wanted = f"{sys.version}\n{ROOT}\n".encode() + (ROOT / "pyproject.toml").read_bytes()
    if PYTHON.exists() and stamp.exists() and stamp.read_bytes() == wanted:
        return
    print(f"Making {ENVIRONMENT.name}. The first run takes a minute or two.", flush=True)
    try:
        venv.create(ENVIRONMENT, clear=True, with_pip=True, symlinks=os.name != "nt")
    except subprocess.CalledProcessError:
        sys.exit("could not make the environment; on Debian or Ubuntu, install python3-venv")
    install = ["-m", "pip", "install", "--disable-pip-version-check", "-e", ".[test]"]
    if subprocess.call([PYTHON, *install], cwd=ROOT):
        sys.exit("could not install the test tools; the first run needs the network")
    stamp.write_bytes(wanted)


if __name__ == "__main__":
    if sys.version_info < (3, 10):  # noqa: UP036
        sys.exit("naivebayes needs Python 3.10 or later")
    prepare()
    sys.exit(subprocess.call([PYTHON, "-m", "pytest", *IN_PARALLEL, *sys.argv[1:]], cwd=ROOT))
