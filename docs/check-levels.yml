# Checks Gullet levels on each push, and annotates each problem's line.
# Copy it to .github/workflows/ in your repository, and set the two values under `env`.
name: Check levels

on: [push, pull_request]

permissions:
  contents: read

env:
  # The git address that you got Gullet from.
  GULLET: https://github.com/OWNER/gullet
  # Your folder of levels.
  LEVELS: levels

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - name: Find Gullet's latest commit
        id: gullet
        run: |
          head=$(git ls-remote --exit-code "$GULLET" HEAD)
          echo "commit=${head%%[[:space:]]*}" >>"$GITHUB_OUTPUT"
      - uses: actions/cache@v4
        id: cache
        with:
          path: ~/gullet
          key: gullet-solver-${{ runner.os }}-${{ steps.gullet.outputs.commit }}
      - name: Install the solver
        if: steps.cache.outputs.cache-hit != 'true'
        env:
          COMMIT: ${{ steps.gullet.outputs.commit }}
        run: cargo install --locked --git "$GULLET" --rev "$COMMIT" --root ~/gullet gullet-solver
      - name: Check the levels
        run: ~/gullet/bin/gullet-solver check "$LEVELS" --format github
