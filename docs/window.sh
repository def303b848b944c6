# What the scripts that make pictures share: a display of their own, a new project, and hands.
# They need xvfb, xdotool and imagemagick. Set `screen` before sourcing this.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ -z "${BACKLOT_PICTURES:-}" ]; then
  [ -n "${BACKLOT:-}" ] || cargo build
  BACKLOT_PICTURES=1 exec xvfb-run -a -s "-screen 0 ${screen}x24 -noreset" "docs/$(basename "$0")"
fi

declare program home window
program=$(realpath "${BACKLOT:-target/debug/backlot}")
home=$(mktemp -d)
trap 'kill $(jobs -p) 2>/dev/null; wait; rm -rf "$home"' EXIT
declare -r project="$home/my-game"
"$program" new "$project" >/dev/null

open() {
  env -i DISPLAY="$DISPLAY" XAUTHORITY="$XAUTHORITY" HOME="$home" "$program" "$@" &
  window=$!
  xdotool search --sync --onlyvisible --class backlot windowfocus sleep 3
}

fill_screen() { xdotool search --onlyvisible --class backlot windowmove %1 0 0 windowsize %1 "${screen%x*}" "${screen#*x}" sleep 1; }

close() {
  kill "$window"
  wait "$window" || true
}

# Its name, and any options for ImageMagick.
picture() {
  sleep 1.5
  import -window root "${@:2}" -strip "docs/$1.png"
}

click() { xdotool mousemove "$1" "$2" sleep 0.1 click 1 sleep 0.5; }

press() {
  local key
  for key in "$@"; do xdotool key "$key" sleep 0.6; done
}

enter() {
  xdotool type -- "$1"
  press Return
}

# Replaces the text of the field at x and y.
fill() {
  click "$1" "$2"
  press ctrl+a
  enter "$3"
}

# Through each x and y in turn.
drag() {
  local -i x=$1 y=$2 step
  shift 2
  xdotool mousemove $x $y sleep 0.1 mousedown 1
  while [ $# -gt 0 ]; do
    for step in {1..12}; do xdotool mousemove $((x + ($1 - x) * step / 12)) $((y + ($2 - y) * step / 12)) sleep 0.03; done
    x=$1 y=$2
    shift 2
  done
  xdotool sleep 0.1 mouseup 1 sleep 0.4
}
