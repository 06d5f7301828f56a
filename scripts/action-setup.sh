#!/usr/bin/env bash
# The set-up steps of action.yml. The package is built outside the workspace, which is then checked untouched.
set -euo pipefail
cd "$GITHUB_ACTION_PATH"

sources=(package.json package-lock.json .npmrc tsconfig.json tsconfig.types.json src rules schemas scripts)

digest() { if command -v sha256sum >/dev/null; then sha256sum; else shasum -a 256; fi | cut -c1-24; }
contents() { find "$@" -type f -print0 | LC_ALL=C sort -z | xargs -0 cat; }

plan() {
  local key needs_node=false built=false
  key=$(contents "${sources[@]}" | digest)
  node -e 'const [major, minor] = process.versions.node.split(".").map(Number); process.exit(major * 100 + minor >= 2019 ? 0 : 1)' 2>/dev/null || needs_node=true
  command -v npm >/dev/null || needs_node=true
  # By an earlier use in this job.
  [ ! -f "$RUNNER_TEMP/preflint-$key/built" ] || built=true
  {
    echo "needs-node=$needs_node"
    echo "built=$built"
    echo "package=$RUNNER_TEMP/preflint-$key"
    echo "package-key=$key"
    echo "schemas=$RUNNER_TEMP/preflint-schemas"
    echo "schemas-key=$(echo "$key $PREFLINT_PATHS $PREFLINT_RELEASE" | digest)"
  } >>"$GITHUB_OUTPUT"
}

build() {
  [ ! -f "$PREFLINT_PACKAGE/built" ] || return 0
  mkdir -p "$PREFLINT_PACKAGE"
  cp -R "${sources[@]}" "$PREFLINT_PACKAGE"
  cd "$PREFLINT_PACKAGE"
  npm ci --include=dev --ignore-scripts --no-audit --no-fund
  npm run --silent build
  rm -rf node_modules
  touch built
}

"$1"
