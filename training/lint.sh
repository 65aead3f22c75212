#!/bin/sh
# Lints and type-checks the Python in this folder. Needs Python 3.11 or later.
set -eu
cd "$(dirname "$0")"
venv=../.cache/training/lint-venv

[ -x "$venv/bin/pip" ] || python3 -m venv "$venv"
"$venv/bin/pip" install --quiet --disable-pip-version-check -r requirements-lint.txt
"$venv/bin/ruff" check
"$venv/bin/ruff" format --check
"$venv/bin/mypy"
