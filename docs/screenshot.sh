#!/usr/bin/env bash
# Makes docs/town-street.png again: the editor as it first opens. Needs xvfb and imagemagick.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ "${1:-}" != --inside ]; then
  [ -n "${BACKLOT:-}" ] || cargo build --release
  exec xvfb-run -a -s '-screen 0 1920x1080x24' "$0" --inside
fi

declare home
home=$(mktemp -d)
env -i DISPLAY="$DISPLAY" XAUTHORITY="$XAUTHORITY" HOME="$home" "${BACKLOT:-target/release/backlot}" &
trap 'kill $!; rm -rf "$home"' EXIT
sleep 5
import -window root -trim +repage -strip docs/town-street.png
