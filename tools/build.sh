# shellcheck shell=bash
# Builds with the pinned toolchains. All output goes to standard error.

configure_options=(-DCMAKE_COMPILE_WARNING_AS_ERROR=ON)

# Configures preset $1 unless it was last configured for toolchain $2; the rest is the command.
configure_once() {
  local folder="build/$1" toolchain=$2${configured_for:-}
  shift 2
  [[ -e $folder/build.ninja && $(cat "$folder/toolchain" 2>/dev/null) == "$toolchain" ]] && return
  rm -rf "$folder"
  "$@" --log-level=WARNING "${configure_options[@]}" -DCMAKE_PREFIX_PATH="$native" >&2
  echo "$toolchain" >"$folder/toolchain"
}

use_native() {
  [[ -z ${native:-} ]] || return 0
  native=$(environment native)
  # The last has ar, strip and addr2line, for a machine that lacks its own.
  PATH="$native/bin:$PATH:$native/x86_64-conda-linux-gnu/bin"
}

use_web() {
  [[ -z ${web:-} ]] || return 0
  web=$(environment web)
  EM_BINARYEN_ROOT=$(environment binaryen)
  export EM_BINARYEN_ROOT
  PATH="$web/bin:$PATH"
}

# Node, with the packages of package-lock.json.
use_node() {
  use_web
  [[ node_modules/.package-lock.json -nt package-lock.json ]] || npm ci --no-audit --no-fund >&2
}

# Builds the given targets of preset $1, or all of them.
build() {
  local preset=$1
  shift
  NINJA_STATUS="[%f/%t] " ninja -C "build/$preset" -j "${JOBS:-$(nproc)}" "$@" |
    sed -u '/^ninja: \(Entering\|no work\)/d; /Re-checking globbed/d' >&2
}

# Builds the given targets of preset $1 with the pinned GCC.
build_with_gcc() {
  use_native
  configure_once "$1" "$native" cmake --preset "$1" -DCMAKE_CXX_COMPILER="$native/bin/g++"
  build "$@"
}

build_native() { build_with_gcc native "$@"; }

# Clang, which the linters bring, with the pinned GCC's library and linker.
use_clang() {
  use_native
  lint=$(environment lint)
  clang_flags=("--gcc-install-dir=$(dirname "$(g++ -print-libgcc-file-name)")"
    "--sysroot=$(g++ -print-sysroot)")
}

build_fuzzer() {
  use_clang
  configure_once fuzz "$native $lint" cmake --preset fuzz \
    -DCMAKE_CXX_COMPILER="$lint/bin/clang++-22;${clang_flags[0]};${clang_flags[1]}" \
    -DCMAKE_EXE_LINKER_FLAGS="--ld-path=$(g++ -print-prog-name=ld) -L$native/lib -Wl,-rpath,$native/lib"
  build fuzz afterglow-fuzz
}

# A program that verifies replays elsewhere: with toolchain $1, for the system $2 and the triplet $3.
build_cross() {
  local cross
  use_native
  cross=$(environment "$1")
  local PATH="$cross/bin:$PATH"
  configure_once "$1" "$native $cross $3" cmake -S tests/cross -B "build/$1" -G Ninja \
    -DCMAKE_SYSTEM_NAME="$2" -DCMAKE_SYSTEM_PROCESSOR="${3%%-*}" -DCMAKE_CXX_FLAGS="-O2 -Wno-psabi" \
    -DCMAKE_CXX_COMPILER="$3-g++"
  build "$1"
}

# The modules of the pages, and the native programs that take their pictures.
build_pages() {
  local programs
  use_node
  build_web pages
  mapfile -t programs < <(grep -oP '"program": "\K[^"]+' build/web/pages.json | sort -u)
  build_native "${programs[@]}"
}

build_web() {
  build_native afterglow-pack
  use_web
  configure_once web "$native $web $EM_BINARYEN_ROOT" emcmake cmake --preset web
  build web "$@"
}

# ./dev build [--wasm] [TARGET...]
build_either() {
  if [[ ${1:-} == --wasm ]]; then build_web "${@:2}"; else build_native "$@"; fi
}
