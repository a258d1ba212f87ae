#!/bin/sh
# Double-click this file to open Dice Sports. It works in a Linux terminal too.
PATH="$PATH:/usr/local/bin:/opt/homebrew/bin"

# The Python that comes with macOS is too old, and asks to install Xcode, so plain python3 is tried last.
for python in python3.15 python3.14 python3.13 python3.12 python3.11 python3; do
  if "$python" -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null; then
    exec "$python" "$(dirname "$0")/start.py" "$@"
  fi
done
echo "Dice Sports needs Python 3.11 or newer, and none was found."
echo "Install it from https://www.python.org/downloads/macos/ and then double-click this file again."
echo "If you cannot install programs, open dice-lab.html in the worksheets folder instead."
exit 1
