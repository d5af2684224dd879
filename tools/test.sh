# shellcheck shell=bash
# ./dev test [--full]: every test. Slow ones carry the CTest label "full", or are in a folder of
# that name.

selection=(--label-exclude full)
scripts=(tests/program/*.test.mjs tests/web/*.test.mjs)
case ${1:-} in
  --full)
    selection=()
    scripts+=(tests/*/full/*.test.mjs)
    ;;
  "") ;;
  *) fail "usage: ./dev test [--full]" ;;
esac

build_native
ctest --preset native "${selection[@]}"

build_web afterglow faulty
build_pages
node tools/web.ts --no-serve
if command -v qemu-aarch64 >/dev/null; then build_aarch64; fi
node --test --test-concurrency=1 "${scripts[@]}"
