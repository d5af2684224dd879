# shellcheck shell=bash
# ./dev bench [SCENE] [OPTIONS]: see docs/performance.md.

use_node
exec node bench/main.ts "$@"
