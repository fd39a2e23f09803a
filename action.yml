name: Check Gullet levels
description: Proves that every level can be won and keeps its locks, and annotates each problem.

inputs:
  levels:
    description: The pack, folder or level to check, from the repository's root
    default: levels
  flags:
    description: More flags for `gullet-solver check`, such as `--quick`
    default: ""

runs:
  using: composite
  steps:
    - name: Fetch the solver of this release
      id: fetch
      shell: bash
      env:
        REPOSITORY: ${{ github.action_repository }}
        REF: ${{ github.action_ref }}
      run: '"$GITHUB_ACTION_PATH/scripts/fetch-solver" "$GITHUB_SERVER_URL/$REPOSITORY" "$REF" "$RUNNER_TEMP/gullet" >>"$GITHUB_OUTPUT"'
    - if: steps.fetch.outputs.source
      id: cache
      uses: actions/cache/restore@v4
      with:
        path: ${{ runner.temp }}/gullet
        key: gullet-solver-${{ runner.os }}-${{ runner.arch }}-${{ steps.fetch.outputs.source }}
    - name: Build the solver, since there is no release
      if: steps.fetch.outputs.source && steps.cache.outputs.cache-hit != 'true'
      id: build
      shell: bash
      run: cargo install --locked --path "$GITHUB_ACTION_PATH/solver" --root "$RUNNER_TEMP/gullet"
    # It is saved now, since a job whose levels fail would save nothing at its end.
    - if: steps.build.outcome == 'success'
      uses: actions/cache/save@v4
      with:
        path: ${{ runner.temp }}/gullet
        key: ${{ steps.cache.outputs.cache-primary-key }}
    - name: Check the levels
      shell: bash
      env:
        LEVELS: ${{ inputs.levels }}
        FLAGS: ${{ inputs.flags }}
      run: |
        read -ra flags <<<"$FLAGS"
        "$RUNNER_TEMP/gullet/bin/gullet-solver" check --format github ${flags[@]+"${flags[@]}"} -- "$LEVELS"
