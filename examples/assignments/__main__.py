"""Hand out the assignments, and mark them. docs/assignments.md is the teacher's guide."""

import argparse
import sys
from pathlib import Path

from examples.assignments.catalogue import ASSIGNMENTS
from examples.assignments.check import SECONDS, seconds
from examples.assignments.marking import mark
from examples.assignments.student_folder import write_folder
from naivebayes import NaiveBayesError
from naivebayes.support.files import atomic_writer, check_writable, use_utf8
from naivebayes.support.tables import csv_table, printable


def write_command(args):
    assignment = ASSIGNMENTS[args.assignment]
    write_folder(assignment, args.folder)
    print(f"Wrote {args.folder}: students read README.md and complete {assignment.filename}")


def mark_command(args):
    check_writable(args.output)
    if Path(args.output).exists():
        raise NaiveBayesError(f"{args.output} exists, and may hold your edits; name a new file")
    rows = []
    for row in mark(ASSIGNMENTS[args.assignment], args.folder, args.seed, args.seconds):
        if rows:
            remark = f"  {row[-1]}" if row[-1].startswith("NOT RUN") else ""
            print(printable(f"{row[-2]:>2}  {row[0]}{remark}"), flush=True)
        rows.append(row)
    with atomic_writer(args.output) as file:
        file.write("\N{BYTE ORDER MARK}" + csv_table(rows) + "\n")  # or Excel misreads ş and ğ
    print(f"Wrote {args.output}")


def main(argv=None):
    parser = argparse.ArgumentParser(prog="python -m examples.assignments", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    writer = commands.add_parser("write", help="write an assignment's student folder")
    writer.add_argument("assignment", choices=ASSIGNMENTS)
    writer.add_argument("folder", help="a new or empty folder")
    writer.set_defaults(run=write_command)

    warning = "mark submissions; this runs the students' code, and is no sandbox"
    marker = commands.add_parser("mark", help=warning, description=warning)
    marker.add_argument("assignment", choices=ASSIGNMENTS)
    marker.add_argument("folder", help="holds a NAME.py or a folder NAME for each student")
    marker.add_argument("--seed", required=True, help="any text that the students do not know")
    marker.add_argument("-o", "--output", required=True, help="a new CSV file")
    marker.add_argument("--seconds", type=seconds, default=SECONDS, help="time limit for a task")
    marker.set_defaults(run=mark_command)

    args = parser.parse_args(argv)
    try:
        args.run(args)
    except (NaiveBayesError, OSError) as error:
        sys.exit(f"error: {error}")


if __name__ == "__main__":
    use_utf8()
    main()
