"""Fixtures that the whole suite shares."""

import os
from pathlib import Path

import pytest


@pytest.fixture(scope="session")
def corpora():
    """The folder of real corpora. A test that asks for it is skipped where there is none."""
    folder = os.environ.get("NAIVEBAYES_CORPORA")
    if not folder:
        pytest.skip("needs the real corpora: set NAIVEBAYES_CORPORA to their folder")
    return Path(folder).resolve()


def pytest_collection_modifyitems(items):
    """The assignments' tests are the slowest, and a fault in the library should show first."""
    items.sort(key=lambda item: item.path.parent.name == "assignments")
