# shellcheck shell=bash
# ./dev test [--sanitised | --full]: every test. Slow ones carry the CTest label "full", or are in a
# folder of that name.

# Runs the tests of preset $1 that the rest of the arguments choose.
run_ctest() {
  ctest --test-dir "build/$1" --output-on-failure --no-tests=error -j "${JOBS:-$(nproc)}" "${@:2}"
}

test_usual() {
  build_native
  run_ctest native --label-exclude full

  build_web afterglow faulty
  build_pages
  node tools/web.ts --no-serve
  if command -v qemu-aarch64 >/dev/null; then build_cross aarch64 Linux aarch64-conda-linux-gnu; fi
  node --test --test-concurrency=1 tests/*/*.test.mjs
}

test_sanitised() {
  build_with_gcc sanitised tests
  run_ctest sanitised --label-regex unit
}

test_slow() {
  run_ctest native --label-regex full
  if command -v wine >/dev/null; then build_cross windows Windows x86_64-w64-mingw32; fi
  node --test --test-concurrency=1 tests/*/full/*.test.mjs

  local threaded=(audio core effects physics render shell)
  build_with_gcc threads "${threaded[@]/%/_test}"
  # Mesa is not built for TSan, which takes its threads for races, so it is given none.
  LP_NUM_THREADS=0 run_ctest threads --tests-regex "^($(IFS='|' && echo "${threaded[*]}"))\$"
}

case ${1:-} in
  "") test_usual ;;
  --sanitised) test_sanitised ;;
  --full)
    test_usual
    test_slow
    test_sanitised
    ;;
  *) fail "usage: ./dev test [--sanitised | --full]" ;;
esac
