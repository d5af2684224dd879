# shellcheck shell=bash
# ./dev archive: the program and its libraries, for a machine that has no toolchain.

# shellcheck disable=SC2154  # ./dev sets $root and $program_name.
build_native "$program_name"
cpack --config build/native/CPackConfig.cmake -B "$root/build" >&2
rm -rf build/_CPack_Packages
