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

# A refusal such as "dubious ownership" must not read as "no such file" or "no such commit".
require_git() {
  git rev-parse --git-dir >/dev/null || fail "git can't work in this checkout. Its message is in the log."
}

package() {
  local out committed=
  out=$(extgen generate --print-out)
  if [[ -n $out ]]; then
    require_git
    committed=$(git --literal-pathspecs ls-files -- "$out")
  fi
  if [[ -n $committed ]]; then
    extgen generate --check
  else
    echo "No generated package is committed, so there is none to check."
  fi
}

has_commit() { git rev-parse --quiet --verify --end-of-options "$1^{commit}" >/dev/null; }

# fetch DEPTH REF. A fork's pull request is checked out from the base repository, so origin has its base too.
fetch() {
  local options=(--quiet --no-tags --no-recurse-submodules)
  # A depth would make a full clone shallow.
  if [[ $(git rev-parse --is-shallow-repository) == true ]]; then options+=("$1"); fi
  git fetch "${options[@]}" --end-of-options origin "$2" ||
    fail "The baseline is not in the checkout and can't be fetched. Check its name, or give actions/checkout 'fetch-depth: 0'."
}

fetch_default_base() {
  local base
  require_git
  # If there is no base, the check that follows says why.
  base=$(extgen check --print-base 2>/dev/null) || return 0
  if [[ $base == origin/* ]]; then
    # The baseline is the merge base with this branch, and finding that takes the history.
    fetch --unshallow "+refs/heads/${base#origin/}:refs/remotes/$base"
  elif ! has_commit "$base"; then
    fetch --depth=1 "$base"
  fi
}

fetch_named_base() {
  if [[ $AGAINST == npm:* || -e $AGAINST ]]; then return; fi
  require_git
  if has_commit "$AGAINST"; then return; fi
  # To git fetch, these make a refspec, which would write refs.
  [[ $AGAINST != *[:*]* ]] || fail "The baseline is no file, folder or git ref."
  fetch --depth=1 "${AGAINST#origin/}"
  # A branch or tag that is fetched this way gets no local name.
  has_commit "$AGAINST" || AGAINST=$(git rev-parse 'FETCH_HEAD^{commit}')
}

gate() {
  local options=("${report[@]}")
  if [[ -n $AGAINST ]]; then
    fetch_named_base
    options+=("--against=$AGAINST")
  else
    fetch_default_base
  fi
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
