#!/bin/sh
# Double-click to open Termsift on macOS. The first time, it sets itself up.
# The python3 that comes with macOS is too old, and Finder may leave a newer one off the path.
for python in python3 /usr/local/bin/python3 /opt/homebrew/bin/python3; do
    if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
        exec "$python" "$(dirname "$0")/run.py" "$@"
    fi
done
echo "Termsift needs Python 3.11 or newer. Install it from https://www.python.org/downloads/, then double-click this file again."
exit 1
