#!/usr/bin/env bash
# Unpacks Debian's source package $1 in build/peers/$1, from the mirror that this machine's apt uses.
# It needs no root, and leaves the machine's own lists of packages alone.
set -euo pipefail
peers="$(cd "$(dirname "$0")/../.." && pwd)/build/peers"
[[ ! -d $peers/$1 ]] || exit 0

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
mkdir -p lists/partial none "$peers"
# shellcheck disable=SC2016  # apt fills in these fields.
apt-get indextargets --format 'deb-src $(REPO_URI) $(RELEASE) main' 'Label: Debian' |
  sort -u >sources.list
apt=(apt-get -qq -o "Dir::Etc::SourceList=$work/sources.list" -o "Dir::Etc::SourceParts=$work/none"
  -o "Dir::State::Lists=$work/lists" -o "Dir::Cache=$work" -o "APT::Sandbox::User=$(id -un)")
"${apt[@]}" update
"${apt[@]}" source "$1"
mv "$1"-*/ "$peers/$1"
