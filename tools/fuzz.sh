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
  if build/fuzz/afterglow-fuzz "--$1" "$corpus" -max_total_time="$2" -timeout=60 \
    -rss_limit_mb=2048 -artifact_prefix="build/fuzz/$1-" 2>"$log"; then
    echo "$1: $(tail -n 1 "$log")"
  else
    echo "$1: FAILED; see $log"
    return 1
  fi
}
export -f fuzz
# shellcheck disable=SC2016  # The inner shell expands these.
printf '%s\n' "${readers[@]}" | xargs -P "${JOBS:-$(nproc)}" -I {} bash -c 'fuzz "$1" "$2"' - {} "$seconds"
