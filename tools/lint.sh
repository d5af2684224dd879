# shellcheck shell=bash
# ./dev lint [--fix] [PATH...]: formatters, linters and the type checker, over the whole project or
# the given paths.

# shellcheck disable=SC2154  # tools/build.sh sets $native, $lint and $clang_flags.
fix=false
if [[ ${1:-} == --fix ]]; then
  fix=true
  shift
fi
paths=("${@:-.}")

# Prints the project's files whose names match the pattern $1.
files() {
  git ls-files --cached --others --exclude-standard -- "${paths[@]}" | grep -E "$1" |
    while read -r file; do [[ ! -e $file ]] || echo "$file"; done || true
}

use_clang
use_node
PATH="$lint/bin:$PWD/node_modules/.bin:$PATH"

cpp='\.[ch]pp$'
scripts='\.(ts|js|mjs)$'
pretty='\.(ts|js|mjs|css)$'

if $fix; then
  files "$cpp" | xargs -r clang-format -i
  files "$pretty" | xargs -r prettier --log-level warn --write
  exit
fi

say "Formatting"
files "$cpp" | xargs -r clang-format --dry-run --Werror
files "$pretty" | xargs -r prettier --log-level warn --check
say "shellcheck"
files '(\.sh|(^|/)dev|^\.ci/run)$' | xargs -r shellcheck --external-sources
say "ESLint and tsc"
files "$scripts" | xargs -r eslint --max-warnings 0
files 'tsconfig[^/]*\.json$' | xargs -r -n 1 tsc --noEmit --project

say "clang-tidy"
build_native build.ninja
# clang-tidy reads the pinned GCC's library, with the flags that each file is built with.
tidy=(clang-tidy --quiet --extra-arg=-Wno-error --extra-arg="-isystem$native/include"
  --extra-arg="-I$PWD")
mapfile -t native_files < <(files '\.cpp$' | while read -r file; do
  if grep -qF "/$file\"" build/native/compile_commands.json; then echo "$file"; fi
done)
printf '%s\n' "${native_files[@]}" |
  xargs -r -n 1 -P "${JOBS:-$(nproc)}" "${tidy[@]}" "${clang_flags[@]/#/--extra-arg=}" -p build/native

# A benchmark's peer is in neither build until its library has been fetched.
mapfile -t web_files < <(files '\.cpp$' | grep -v '^bench/peers/' |
  grep -vxFf <(printf '%s\n' "${native_files[@]}" -))
if ((${#web_files[@]} > 0)); then
  build_web build.ninja
  read -ra web_flags < <(em++ -Wno-version-check --cflags)
  printf '%s\n' "${web_files[@]}" |
    xargs -n 1 -P "${JOBS:-$(nproc)}" "${tidy[@]}" "${web_flags[@]/#/--extra-arg=}" -p build/web
fi
say "Lint is clean"
