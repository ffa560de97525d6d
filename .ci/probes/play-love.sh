# Loses a game of the LÖVE host with real clicks, and saves a screenshot under $XDG_DATA_HOME.
set -euo pipefail

screenshot=$XDG_DATA_HOME/love/noughts/screenshot.png
rm -f "$screenshot"
exec 3< <(exec love capi/hosts/love)
game=$!
trap 'kill "$game"' EXIT

read -r caption <&3
window=$(xdotool search --sync --onlyvisible --name '^noughts$')
xdotool windowfocus --sync "$window"
# With no window manager, SDL drops a click that comes with the focus.
sleep 1
for cell in 0 1 3; do
  row=$((cell / 3)) column=$((cell % 3))
  xdotool mousemove --sync --window "$window" $((column * 120 + 60)) $((row * 120 + 60)) click 1
  read -r caption <&3
done
[[ $caption == "O wins"* ]]

xdotool key F12
until [[ -s $screenshot ]]; do sleep 0.2; done
echo "LÖVE host: ok"
