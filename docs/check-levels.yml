# Checks Gullet levels on each push. Copy it to .github/workflows/ in your repository.
name: Check levels

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      # The repository that you got Gullet from, and one of its releases.
      - uses: OWNER/gullet@v0.1.0
        with:
          levels: levels
