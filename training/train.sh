#!/bin/sh
# Rebuilds every file in libs/engine/models. Needs Python 3.11 or later, and the npm packages installed.
set -eu
[ "${1:-}" = --data ] && [ -d "${2:-}/train" ] || {
  echo 'Usage: npm run train -- --data DIR   (DIR holds train/ and reference/)' >&2
  exit 2
}
data=$(cd "$2" && pwd)
cd "$(dirname "$0")"
venv=../.cache/training/venv

[ -x "$venv/bin/pip" ] || python3 -m venv "$venv"
"$venv/bin/pip" install --quiet --disable-pip-version-check -r requirements.txt

# With more threads, sums are added in another order and the files differ.
export OMP_NUM_THREADS=1 OPENBLAS_NUM_THREADS=1 MKL_NUM_THREADS=1
"$venv/bin/python" -m links.build --data "$data" &
links=$!
trap 'kill "$links" 2>/dev/null || true' EXIT
trap 'exit 130' INT TERM
"$venv/bin/python" -m messages --data "$data"
wait "$links"
trap - EXIT
