"""Check that installing the kit needs no compiler, on each platform and Python.

`python -m scripts.check_wheels [PLATFORM ...]` resolves the dependencies as pip does, taking the
newest version even if it has only source, and then looks for a wheel of each. It asks the package
index that uv is configured with, and installs nothing.
"""

import subprocess
import sys
import tomllib
from itertools import product
from pathlib import Path

PROJECT = Path(__file__).parent.parent / "pyproject.toml"
PLATFORMS = (
    "x86_64-apple-darwin",
    "aarch64-apple-darwin",
    "x86_64-pc-windows-msvc",
    "aarch64-pc-windows-msvc",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
)
PYTHONS = ("3.11", "3.12", "3.13", "3.14")
# Its build leaves out the C extension if there is no compiler.
COMPILER_OPTIONAL = {"pyyaml"}


def resolve(platform: str, python: str) -> list[dict]:
    """The packages chosen, each with only the wheels that fit this platform and Python."""
    command = [sys.executable, "-m", "uv", "pip", "compile", "--quiet", PROJECT]
    command += ["--python-platform", platform, "--python-version", python]
    command += ["--format", "pylock.toml"]
    lock = subprocess.run(command, check=True, stdout=subprocess.PIPE, encoding="utf-8").stdout
    return tomllib.loads(lock)["packages"]


def check(platform: str, python: str) -> bool:
    packages = resolve(platform, python)
    versions = {package["name"]: package["version"] for package in packages}
    from_source = {package["name"] for package in packages if not package.get("wheels")}
    compiled = [f"{name} {versions[name]}" for name in sorted(from_source - COMPILER_OPTIONAL)]
    verdict = f"NEEDS A COMPILER for {', '.join(compiled)}" if compiled else "needs no compiler"
    print(f"{platform}, Python {python}: {verdict}. Numba: {versions.get('numba', 'left out')}.")
    return not compiled


def main(*platforms: str) -> None:
    passed = [check(*target) for target in product(platforms or PLATFORMS, PYTHONS)]
    sys.exit(0 if all(passed) else 1)


if __name__ == "__main__":
    main(*sys.argv[1:])
