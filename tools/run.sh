# shellcheck shell=bash
# ./dev run [--wasm] ARGS: builds the program if it is stale, and runs it.

# shellcheck disable=SC2154  # ./dev sets $caller, $root and $program_name.
if [[ ${1:-} == --wasm ]]; then
  build_web "$program_name"
  cd "$caller" || exit
  exec node "$root/build/web/$program_name.js" "${@:2}"
fi
build_native "$program_name"
cd "$caller" || exit
exec "$root/build/native/$program_name" "$@"
