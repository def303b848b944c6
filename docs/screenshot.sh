#!/usr/bin/env bash
# Makes the pictures of the manual again.
declare -r screen=1920x1080
source "$(dirname "$0")/window.sh"

# The picture's name, the file to open, and what xdotool does first.
shoot() {
  local name="$1" file="$2"
  shift 2
  open ${file:+"$project/content/$file"}
  xdotool sleep 0.5 "$@"
  picture "$name" -trim +repage
  close
}

shoot town-street ''
shoot hillside stages/starters/hillside.scene mousemove 172 66 click 1
shoot prop props/car.prop mousemove 860 560 click 1 key a
shoot animation props/fox_explorer.prop key shift+a sleep 2 mousemove 150 158 click 1 sleep 1 key b o period period \
  mousemove 905 470 click 1 sleep 1 key bracketright sleep 1 mousemove 1100 300
shoot stage stages/starters/living_room.scene key s mousemove 800 650 click 1
shoot play stages/starters/town_street.scene key F5 sleep 1 key F4 keydown Right sleep 0.6 key space sleep 0.2 key F6 keyup Right
shoot world worlds/town.world
shoot doors sample_game/fox_trail.world key F5 sleep 14 keydown Right sleep 2.6 keyup Right
