# shellcheck shell=bash
# ./dev web [OPTIONS]: see docs/web.md.

if [[ ${1:-} == --help ]]; then use_node; else build_pages; fi
exec node tools/web.ts "$@"
