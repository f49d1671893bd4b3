"""List the event models and smoothing methods."""

import argparse
import inspect
from collections.abc import Mapping

from naivebayes import events, smoothing
from naivebayes.evaluation.comparison.svm import LinearSVM
from naivebayes.tables.event_model import Table


def add_arguments(parser: argparse.ArgumentParser) -> None:
    """There are none."""


def run(args: argparse.Namespace) -> None:
    sections: dict[str, Mapping[str, type]] = {
        "Event models of Kilimci & Ganiz": events.KILIMCI_GANIZ,
        "Smoothing methods of Kilimci & Ganiz": smoothing.KILIMCI_GANIZ,
        "The prior of Wong & Liu": smoothing.WONG_LIU,
        "Event models from related work": events.RELATED_WORK,
        "Smoothing methods from related work": smoothing.RELATED_WORK,
        "For tables of features": {"table": Table},
        "Baseline, for compare": {"svm": LinearSVM},
    }
    for title, methods in sections.items():
        print(title)
        for name, method in methods.items():
            print(f"  {name}{defaults(method)}\n      {summary(method)}")
        print()
    print("Choose with --method EVENT-MODEL/METHOD[:name=value,...]. A value may be `tune`.")
    print("For a method of your own, give its file: --method multinomial/mine.py")


def defaults(method: type) -> str:
    parameters = inspect.signature(method).parameters.values()
    values = [f"{p.name}={p.default}" for p in parameters if p.default is not p.empty]
    return ":" + ",".join(values) if values else ""


def summary(documented: type) -> str:
    return (documented.__doc__ or "").partition("\n")[0]
