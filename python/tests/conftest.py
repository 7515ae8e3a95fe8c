"""What the tests share."""

import shlex
import sys
from pathlib import Path

import pytest

BOTS = Path(__file__).resolve().parents[2] / "examples" / "bots"


@pytest.fixture
def greedy_snake():
    return f"program:{shlex.join([sys.executable, str(BOTS / 'snake.py')])}"
