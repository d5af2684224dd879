# shellcheck shell=bash
# ./dev test [--full]: every test. Slow ones carry the CTest label "full".

selection=(--label-exclude full)
case ${1:-} in
  --full) selection=() ;;
  "") ;;
  *) fail "usage: ./dev test [--full]" ;;
esac

build_native
ctest --preset native "${selection[@]}"

build_web afterglow faulty
node --test --test-concurrency=1 tests/program/*.test.mjs
