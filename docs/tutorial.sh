#!/usr/bin/env bash
# Follows tutorial.md in the window and in Godot, and makes its pictures again. Also needs godot.
declare -r screen=1280x720
source "$(dirname "$0")/window.sh"

# The tutorial's blocks of code in one language.
code() { sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/{/^\`\`\`/!p}" docs/tutorial.md; }

run() {
  press ctrl+k
  enter "$1"
}

open "$project"
fill_screen

run 'New Prop'
press p
for corner in '560 270' '740 270' '800 350' '650 520' '500 350' '560 270'; do click $corner; done
fill 1190 154 FF4F8B
fill 1190 242 12
press ctrl+s
enter gem
picture tutorial-1

press ctrl+n Return
click 1060 380
press shift+f ctrl+a Delete l
click 1130 392
drag 380 500 500 500 600 470 680 440 760 455 840 490 930 490 930 530 380 530
drag 700 500 700 580 380 580 930 580
press Escape
click 154 110
fill 180 154 fox
drag 100 350 400 400 430 440
run 'Use as the Player'
picture tutorial-2

fill 180 154 gem
drag 100 350 400 300 560 400
click 1095 242
click 1130 110
click 1150 242
press End Return
enter Gem
click 1010 108
click 905 178
click 780 224
click 1010 248
click 990 294
click 905 248
enter gems
click 1010 292
press Home Down Down Down Down Down Down Down Return
fill 560 328 res://gem.gd
picture tutorial-3
click 1090 652

click 270 110
drag 263 540 400 300 690 350
drag 263 540 400 300 860 400
press shift+g
fill 1160 248 40
press Escape ctrl+s
enter dunes
press F5
xdotool keydown Right sleep 1.6 keyup Right
picture tutorial-4
close

# A click that missed its control leaves a rule unfinished.
"$program" check "$project"

mkdir "$home/dunes" "$home/bin"
code gdscript >"$home/dunes/gem.gd"
ln -s "$program" "$home/bin/backlot"
code sh | sed -n '/--to godot/,$p' >"$home/last-steps"
(cd "$home" && PATH="$home/bin:$PATH" HOME="$home" exec bash -e last-steps) &
declare -ri steps=$!
xdotool search --sync --onlyvisible --name DEBUG sleep 10 windowfocus keydown Right
xdotool sleep 4 keyup Right
picture tutorial-5
pkill -P $steps
