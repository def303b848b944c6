#!/usr/bin/env bash
# Makes the README's animation again. Also needs ffmpeg.
declare -r screen=1280x720
source "$(dirname "$0")/window.sh"

open "$project/content/sample_game/meadow.scene"
fill_screen
# A machine without sound says so once.
press F5 F5
click 895 632
click 270 110
click 700 620

ffmpeg -nostdin -loglevel error -f x11grab -framerate 12 -i "$DISPLAY" -c:v utvideo "$home/film.mkv" &
declare -ri camera=$!
click 1222 395
click 1130 395
click 1038 395
press a
drag 745 505 745 450 745 400 745 450 745 500
press v
drag 263 325 500 380 668 495
xdotool key F5 F7 F8 sleep 0.5 keydown Right sleep 4.2 keyup Right sleep 0.3
kill -INT $camera
wait $camera || true

ffmpeg -nostdin -loglevel error -y -i "$home/film.mkv" -filter_complex \
  'scale=800:-1:flags=lanczos,split[a][b];[a]palettegen=128[p];[b][p]paletteuse=dither=none' docs/backlot.gif
