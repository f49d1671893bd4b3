"""Hand out the assignments, and mark them. docs/assignments.md is the teacher's guide."""

import argparse
import copy
import sys
import warnings
from pathlib import Path

from examples.assignments.catalogue import ASSIGNMENTS
from examples.assignments.checker.grading import seconds
from examples.assignments.contest import options
from examples.assignments.gradescope import VISIBILITIES, write_autograder
from examples.assignments.marking import mark
from examples.assignments.student_folder import write_folder
from naivebayes import NaiveBayesError
from naivebayes.support.files import atomic_writer, check_writable, use_utf8
from naivebayes.support.tables import csv_table, printable


def write_command(assignment, args):
    write_folder(assignment, args.folder)
    print(f"Wrote {args.folder}: students read README.md and complete {assignment.filename}")


def mark_command(assignment, args):
    rows = []
    for student, points, remarks, feedback in mark(assignment, args.folder, args.seed):
        *_, total = points.values()
        print(printable("  ".join([f"{total:>2}", student, *remarks])), flush=True)
        rows = rows or [["student", *points, "notes"]]
        rows.append([student, *points.values(), " | ".join(remarks + feedback)])
    with atomic_writer(args.output) as file:
        file.write("\N{BYTE ORDER MARK}" + csv_table(rows) + "\n")  # or Excel misreads ş and ğ
    print(f"Wrote {args.output}")


def gradescope_command(assignment, args):
    write_autograder(assignment, args.output, args.seed, args.visibility)
    print(f"Wrote {args.output}: upload it as the autograder, and keep it from the students")


def make_parser():
    parser = argparse.ArgumentParser(prog="python -m examples.assignments", description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)

    def command(name, run, summary, output=None):
        subparser = commands.add_parser(name, help=summary, description=summary)
        subparser.set_defaults(run=run, output=None)
        subparser.add_argument("assignment", choices=ASSIGNMENTS)
        if output:
            subparser.add_argument("--seed", required=True, help="any text, kept from the students")
            subparser.add_argument("-o", "--output", required=True, help=output)
        subparser.add_argument("--seconds", type=seconds, help="time limit for a task")
        options.add_arguments(subparser)
        return subparser

    writer = command("write", write_command, "write an assignment's student folder")
    writer.add_argument("folder", help="a new or empty folder")

    warning = "mark submissions; this runs the students' code, and is no sandbox"
    marker = command("mark", mark_command, warning, "a new CSV file")
    marker.add_argument("folder", help="Moodle's or Canvas's zip, or a folder of submissions")

    packer = command("gradescope", gradescope_command, "write an autograder", "a new zip file")
    packer.add_argument(
        "--visibility",
        choices=VISIBILITIES,
        default=VISIBILITIES[0],
        help="when students see their marks (default: %(default)s)",
    )
    return parser


def main(argv=None):
    args = make_parser().parse_args(argv)
    try:
        if args.output is not None:
            check_writable(args.output)
            if Path(args.output).exists():
                raise NaiveBayesError(f"{args.output} exists, and may hold edits; name a new file")
        assignment = options.own_contest(args) or copy.copy(ASSIGNMENTS[args.assignment])
        assignment.seconds = args.seconds or assignment.seconds
        for remark in assignment.remarks():
            print(remark)
        args.run(assignment, args)
    except (NaiveBayesError, OSError) as error:
        sys.exit(f"error: {printable(error)}")


if __name__ == "__main__":
    use_utf8()
    warnings.showwarning = lambda message, *_: print(f"warning: {message}", file=sys.stderr)
    main()
