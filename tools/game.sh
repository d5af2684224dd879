# shellcheck shell=bash
# The ./dev of a game from `afterglow new`, which has gone to its folder and set $engine and $game.

# shellcheck disable=SC2034,SC2154  # The scripts that this sources read its variables.
caller=$OLDPWD
root=$PWD
engine=$(realpath "$engine")
program_name=$game
# shellcheck source=tools/environment.sh
source "$engine/tools/environment.sh"
# shellcheck source=tools/build.sh
source "$engine/tools/build.sh"
configure_options=(-Wno-unused-cli -DAfterglow_DIR="$engine/cmake"
  -DAFTERGLOW_WEB_BUILD="$root/build/web")
configured_for=" $engine $root"

usage() {
  cat <<TEXT
usage: ./dev COMMAND

  play [OPTIONS]          Build and play
  test                    Check determinism, memory and time, natively and as wasm
  web [--no-serve]        Build the page in build/site/$game and serve it on localhost
  archive                 Pack the program and its libraries for other machines, in build/
  run [--wasm] ARGS       Build if stale, then run \`$game ARGS\`; try --help
  build [--wasm] [TARGET] Build some CMake targets, or all
TEXT
}

command=${1:-}
case $command in
  build) build_either "${@:2}" ;;
  play | run | archive)
    shift
    # shellcheck source=/dev/null
    source "$engine/tools/$command.sh"
    ;;
  test)
    build_native
    build_web "$game"
    ctest --preset native
    ;;
  web)
    build_native "$game"
    build_web pages site_tools
    exec node build/web/site-tools/tools/web.ts "${@:2}"
    ;;
  -h | --help | help) usage ;;
  *)
    usage >&2
    exit 2
    ;;
esac
