# shellcheck shell=bash
# ./dev play [GAME] [OPTIONS]: builds the games and plays one.

# shellcheck disable=SC2154  # ./dev sets $caller, $root, $program_name and $game.
if [[ -n ${1:-} && $1 != -* ]]; then
  game=$1
  shift
fi

build_native "$program_name"
program="$root/build/native/$program_name"
cd "$caller" || exit
if [[ -n ${DISPLAY:-}${WAYLAND_DISPLAY:-}${SDL_VIDEO_DRIVER:-} || " $* " == *" --help "* ]]; then
  # Read from its folder, the content is reloaded whenever it is saved.
  content="$root/games/$game/content"
  [[ -d $content ]] || content="$root/content"
  [[ " $* " == *" --content"* || ! -d $content ]] || set -- --content "$content" "$@"
  exec "$program" play "$game" "$@"
fi

# Of the options of play, these choose the run; the rest are about the window.
options=()
while (($# > 0)); do
  case $1 in
    --seed | --stage | --content) options+=("${@:1:2}") ;;
    --seed=* | --stage=* | --content=*) options+=("$1") ;;
  esac
  shift
done

say "There is no display, so the bot plays a minute of $game without one."
"$program" sim "$game" "${options[@]}" --seconds 60 \
  --shot "$root/build/$game.png" --record "$root/build/$game.replay"
say "Its last frame is build/$game.png, and its run is build/$game.replay."
say "To play it yourself in a browser, run ./dev web"
