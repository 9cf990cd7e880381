#!/usr/bin/env bash
# The steps of action.yml. They run the copy of extgen that this file came with, and download no package.
set -euo pipefail

cli="$(dirname "$0")/../../dist/extgen.js"
report=(--format=github "--summary=$GITHUB_STEP_SUMMARY")

extgen() { node "$cli" "$@"; }

fail() {
  echo "::error title=extgen::$1"
  exit 2
}

lint() { extgen lint "${report[@]}"; }

package() {
  local out
  out=$(extgen generate --print-out)
  if [[ -n $out && -n $(git --literal-pathspecs ls-files -- "$out") ]]; then
    extgen generate --check
  else
    echo "No generated package is committed, so there is none to check."
  fi
}

is_present() {
  [[ $1 == npm:* || -e $1 ]] || git rev-parse --quiet --verify --end-of-options "$1^{commit}" >/dev/null
}

# A fork's pull request is checked out from the base repository, so origin has the base commit there too.
fetch() {
  local options=(--quiet --no-tags --no-recurse-submodules)
  # A depth would make a full clone shallow.
  if [[ $(git rev-parse --is-shallow-repository) == true ]]; then options+=(--depth=1); fi
  git fetch "${options[@]}" --end-of-options origin "${1#origin/}" ||
    fail "The baseline is not in the checkout and can't be fetched. Check its name, or give actions/checkout 'fetch-depth: 0'."
}

gate() {
  local base=$AGAINST options=("${report[@]}")
  [[ -n $base ]] || base=$(extgen check --print-base)
  if ! is_present "$base"; then
    # To git fetch, these make a refspec, which would write refs.
    [[ $base != *[:*]* ]] || fail "The baseline is no file, folder or git ref."
    fetch "$base"
    # A branch or tag that is fetched this way gets no local name.
    is_present "$base" || AGAINST=$(git rev-parse 'FETCH_HEAD^{commit}')
  fi
  if [[ -n $AGAINST ]]; then options+=("--against=$AGAINST"); fi
  if [[ -n $POLICY ]]; then options+=("--policy=$POLICY"); fi
  case $STRICT in
    true) options+=(--strict) ;;
    false) ;;
    *) fail "The input 'strict' must be true or false." ;;
  esac
  extgen check "${options[@]}"
}

[[ -f $cli ]] || fail "This copy of extgen is not built. Install extgen as a devDependency and use the Action from node_modules."
"$1"
