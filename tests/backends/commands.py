"""Running a command from the project's folder, on one backend."""

import os
import subprocess
from pathlib import Path

from splitsix_widgets.backends import VARIABLE

ROOT = Path(__file__).parents[2]


def output_of(*command, backend=""):
    environment = os.environ | {VARIABLE: backend}
    done = subprocess.run(
        command, cwd=ROOT, env=environment, capture_output=True, text=True, timeout=900
    )
    assert done.returncode == 0, done.stdout[-5000:] + done.stderr[-2000:]
    return done.stdout
