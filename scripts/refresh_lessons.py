"""Run the lessons, and save them so that they read well without a kernel."""

import sys
from pathlib import Path

from splitsix_widgets.hosts.notebook_runs import refresh

LESSONS = Path(__file__).parent.parent / "lessons"

if __name__ == "__main__":
    for lesson in map(Path, sys.argv[1:] or sorted(LESSONS.glob("*.ipynb"))):
        if slips := refresh(lesson, lesson.read_bytes()):
            sys.exit("\n".join(map(str, slips)))
        print(f"{lesson.name}: {lesson.stat().st_size // 1000} kB")
