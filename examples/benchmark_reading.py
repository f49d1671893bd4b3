"""Does reading a corpus take flat memory and linear time? Linux or macOS.

    NAIVEBAYES_CORPORA=folder python -m examples.benchmark_reading

Writes 20 Newsgroups once and ten times over in each format, into a temporary folder (about
1 GB at most), and reads each copy in a process of its own. Times are processor seconds.
"""

import csv
import io
import json
import os
import resource
import subprocess
import sys
import tarfile
import tempfile
import time
import warnings
import zipfile
from pathlib import Path

from naivebayes import CorpusWarning, read_corpus


def write_folders(path, documents):
    for number, (text, label) in enumerate(documents):
        (path / label).mkdir(parents=True, exist_ok=True)
        (path / label / str(number)).write_bytes(text.encode())


def write_tar(path, documents):
    with tarfile.open(path, "w:gz", compresslevel=1) as archive:
        for number, (text, label) in enumerate(documents):
            member = tarfile.TarInfo(f"{label}/{number}")
            member.size = len(text.encode())
            archive.addfile(member, io.BytesIO(text.encode()))


def write_zip(path, documents):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for number, (text, label) in enumerate(documents):
            archive.writestr(f"{label}/{number}", text)


def write_csv(path, documents):
    with open(path, "w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerows([("text", "label"), *documents])


def write_json(path, documents):
    with open(path, "w", encoding="utf-8") as file:
        json.dump([document._asdict() for document in documents], file)


WRITERS = {
    "folders": write_folders,
    ".tar.gz": write_tar,
    ".zip": write_zip,
    "CSV": write_csv,
    "JSON array": write_json,
}


def write(source, form, times, path):
    WRITERS[form](Path(path), list(read_corpus(source)) * int(times))


def read(path):
    start = time.process_time()
    count = sum(1 for _ in read_corpus(path))
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / (1e6 if sys.platform == "darwin" else 1e6 / 1024)
    print(f"{count:>11,}{time.process_time() - start:>9.1f}{megabytes:>9.0f}")


def main():
    folder = Path(os.environ.get("NAIVEBAYES_CORPORA", "."))
    sources = sorted(folder.glob("20news-18828*"))
    if not sources:
        sys.exit("set NAIVEBAYES_CORPORA to a folder that holds 20news-18828.tar.gz")
    print(f"{'format':<12}{'documents':>11}{'seconds':>9}{'peak MB':>9}")
    for form in WRITERS:
        for times in "1", "10":
            # Writing has its own process too: a child's peak memory starts at its parent's.
            with tempfile.TemporaryDirectory() as scratch:
                path = os.path.join(scratch, "corpus")
                script = [sys.executable, "-m", "examples.benchmark_reading"]
                subprocess.run([*script, "write", sources[0], form, times, path], check=True)
                print(f"{form:<12}", end="", flush=True)
                subprocess.run([*script, "read", path], check=True)


if __name__ == "__main__":
    warnings.simplefilter("ignore", CorpusWarning)
    step, *arguments = sys.argv[1:] or ["main"]
    {"main": main, "write": write, "read": read}[step](*arguments)
