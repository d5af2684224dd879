# shellcheck shell=bash
# ./dev fuzz [--seconds N] [READER...]: fuzzes some of the project's readers, or all, in turn.

seconds=600
if [[ ${1:-} == --seconds ]]; then
  seconds=${2:?--seconds needs a number}
  shift 2
fi

build_fuzzer
readers=("$@")
(($# > 0)) || mapfile -t readers < <(build/fuzz/afterglow-fuzz)

fuzz() {
  local corpus="build/fuzz/corpus/$1" log="build/fuzz/$1.log"
  mkdir -p "$corpus"
  : >"$log"
  build/fuzz/afterglow-fuzz "--$1" "$corpus" -timeout=60 -rss_limit_mb=2048 -print_final_stats=1 \
    -artifact_prefix="build/fuzz/$1-" 2>"$log" &
  local fuzzer=$!
  # libFuzzer's own clock would count the seeds, and a game's can take the whole time.
  while kill -0 "$fuzzer" 2>/dev/null && ! grep -q INITED "$log"; do sleep 1; done
  timeout --foreground "$2" tail --pid="$fuzzer" -f /dev/null || kill -USR1 "$fuzzer"
  if wait "$fuzzer"; then
    echo "$1: clean after $(grep -oP 'executed_units: *\K\d+' "$log") inputs"
  else
    echo "$1: FAILED; see $log"
    return 1
  fi
}
export -f fuzz
# shellcheck disable=SC2016  # The inner shell expands these.
printf '%s\n' "${readers[@]}" | xargs -P "${JOBS:-$(nproc)}" -I {} bash -c 'fuzz "$1" "$2"' - {} "$seconds"
