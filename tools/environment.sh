# shellcheck shell=bash
# Pinned toolchains from conda-forge, made on first use in the user's cache folder.

readonly micromamba_release=2.9.0-0
pins_folder=$(realpath "$(dirname "${BASH_SOURCE[0]}")/environments")
readonly pins_folder
readonly cache="${XDG_CACHE_HOME:-$HOME/.cache}/afterglow"

say() { printf '%s\n' "$*" >&2; }

fail() {
  say "dev: $*"
  exit 1
}

# Prints the path of micromamba, fetching it from its makers' releases if there is none.
find_micromamba() {
  command -v micromamba && return
  local program="$cache/micromamba-$micromamba_release"
  if [[ ! -x $program ]]; then
    say "Fetching micromamba $micromamba_release"
    curl -fsSL -o "$program.part" \
      "https://github.com/mamba-org/micromamba-releases/releases/download/$micromamba_release/micromamba-linux-64" ||
      fail "could not fetch micromamba; install it and run this again"
    chmod +x "$program.part"
    mv "$program.part" "$program"
  fi
  echo "$program"
}

# Prints the folder of the environment that tools/environments/$1.txt pins, making it if need be.
# The folder is named for the pins, so checkouts share it and a changed pin gets a new one.
environment() {
  local pins prefix micromamba
  [[ $(uname -sm) == "Linux x86_64" ]] ||
    fail "the pinned toolchains are for Linux on x86-64; elsewhere see docs/building.md"
  mapfile -t pins < <(grep -v '^#' "$pins_folder/$1.txt")
  prefix="$cache/$1-$(echo "${pins[*]}" | sha256sum | cut -c1-12)"
  if [[ ! -e $prefix/.complete ]]; then
    mkdir -p "$cache"
    (
      flock 9
      [[ ! -e $prefix/.complete ]] || exit 0
      micromamba=$(find_micromamba) || exit
      say "Setting up the $1 toolchain in $prefix (once)"
      rm -rf "$prefix"
      "$micromamba" create --yes --quiet --root-prefix "$cache/packages" --prefix "$prefix" \
        --channel conda-forge --override-channels "${pins[@]}" >&2 || exit
      touch "$prefix/.complete"
    ) 9>"$prefix.lock" || fail "could not set up the $1 toolchain"
  fi
  echo "$prefix"
}
