name: LangGraph upgrade check
description: On a pull request that changes the lock file, show what LangGraph will do differently.

inputs:
  path:
    description: The project's folder or lock file, from the top of the repository.
    default: "."
  fail-on-review:
    description: With "false", changes to review do not fail the job. "Could not check" always does.
    default: "true"
  python-version:
    description: A Python to install, 3.11 or later. It runs lgprobe, and should be the project's own.
    default: "3.12"

outputs:
  status:
    description: lgprobe's exit status. 0 is clear, 1 review, 2 wrong input, 3 could not check.
    value: ${{ steps.upgrade.outputs.status }}

runs:
  using: composite
  steps:
    - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      with:
        ref: ${{ github.event.pull_request.base.sha }}
        path: .lgprobe/base
        persist-credentials: false
    - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
      with:
        path: .lgprobe/head
        persist-credentials: false
    - id: python
      uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false
    - name: Install lgprobe
      shell: bash
      env:
        PYTHON: ${{ steps.python.outputs.python-path }}
      run: |
        "$PYTHON" -m venv "$RUNNER_TEMP/lgprobe"
        "$PYTHON" -m pip --python "$RUNNER_TEMP/lgprobe" install --quiet \
          --constraint "$GITHUB_ACTION_PATH/.github/constraints.txt" "$GITHUB_ACTION_PATH"
    - id: upgrade
      name: Compare the two locks
      shell: bash
      working-directory: .lgprobe
      env:
        BASE: ${{ github.event.pull_request.base.sha }}
        PROJECT: ${{ inputs.path }}
        FAIL_ON_REVIEW: ${{ inputs.fail-on-review }}
      run: |
        # Without a base, both sides would be the same, and the answer a false "clear".
        test -n "$BASE" || { echo "::error::This action runs on pull_request events."; exit 2; }
        test "$GITHUB_EVENT_NAME" != pull_request_target || { echo "::error::Use pull_request."; exit 2; }
        PATH="$RUNNER_TEMP/lgprobe/bin:$RUNNER_TEMP/lgprobe/Scripts:$PATH"
        status=0
        lgprobe upgrade "./head/$PROJECT" --from "./base/$PROJECT" --report upgrade.md || status=$?
        test -f upgrade.md || echo "**Could not check** the LangGraph upgrade. The log says why." > upgrade.md
        cat upgrade.md >> "$GITHUB_STEP_SUMMARY"
        echo "status=$status" >> "$GITHUB_OUTPUT"
        test "$status $FAIL_ON_REVIEW" = "1 false" || exit "$status"
