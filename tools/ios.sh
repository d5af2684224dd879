# shellcheck shell=bash
# ./dev ios GAME: see docs/web.md.

if [[ $# != 1 || $1 == -* ]]; then
  say "usage: ./dev ios GAME"
  [[ ${1:-} == --help ]] && exit
  exit 2
fi
build_pages
exec node tools/ios.ts "$1"
