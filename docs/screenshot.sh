#!/usr/bin/env bash
# Makes the pictures in docs/ again. Needs xvfb, xdotool and imagemagick.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ "${1:-}" != --inside ]; then
  [ -n "${BACKLOT:-}" ] || cargo build
  exec xvfb-run -a -s '-screen 0 1920x1080x24 -noreset' "$0" --inside
fi

declare program="${BACKLOT:-target/debug/backlot}" home
home=$(mktemp -d)
trap 'rm -rf "$home"' EXIT
"$program" new "$home/My Game" >/dev/null

# The picture's name, the file to open, and what xdotool does first.
shoot() {
  local name="$1" file="$2"
  shift 2
  env -i DISPLAY="$DISPLAY" XAUTHORITY="$XAUTHORITY" HOME="$home" "$program" ${file:+"$home/My Game/content/$file"} &
  xdotool search --sync --onlyvisible --class backlot windowfocus sleep 3 "$@" sleep 2
  import -window root -trim +repage -strip "docs/$name.png"
  kill $!
  wait || true
}

shoot town-street ''
shoot hillside stages/starters/hillside.scene mousemove 172 66 click 1
shoot prop props/car.prop mousemove 860 560 click 1 key a
shoot animation props/fox_explorer.prop key shift+a sleep 2 mousemove 150 158 click 1 sleep 1 key b o period period \
  mousemove 905 470 click 1 sleep 1 key bracketright sleep 1 mousemove 1100 300
shoot stage stages/starters/living_room.scene key s mousemove 800 650 click 1
shoot play stages/starters/town_street.scene key F5 sleep 1 key F4 keydown Right sleep 0.6 key space sleep 0.2 key F6 keyup Right
shoot world worlds/town.world
