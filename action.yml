name: LangGraph upgrade check
description: On a pull request that changes the lock file, show what LangGraph will do differently.

inputs:
  path:
    description: The project's folder or lock file, from the top of the repository.
    default: "."
  tests:
    description: >-
      pytest files or folders to run on both sides, one a line, from the top of the repository.
      This runs the pull request's code.
    default: ""
  pytest-args:
    description: More arguments for pytest.
    default: ""
  graph:
    description: >-
      Graphs to run on both sides, one a line: a langgraph.json or FILE.py:NAME from the top of the repository,
      or module:NAME. This runs the pull request's code.
    default: ""
  fail-on-review:
    description: With "false", changes to review do not fail the job. "Could not check" always does.
    default: "true"
  python-version:
    description: The project's Python, 3.10 or later. It is installed for the probes to run on.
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
        path: .lgprobe/head
        fetch-depth: 2
        persist-credentials: false
    - id: project-python
      uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
      with:
        python-version: ${{ inputs.python-version }}
        update-environment: false
    - id: python
      uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
      with:
        python-version: "3.14"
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
        PULL_REQUEST: ${{ github.event.pull_request.number }}
        PROJECT_PYTHON: ${{ steps.project-python.outputs.python-path }}
        PROJECT: ${{ inputs.path }}
        TESTS: ${{ inputs.tests }}
        PYTEST_ARGS: ${{ inputs.pytest-args }}
        GRAPH: ${{ inputs.graph }}
        FAIL_ON_REVIEW: ${{ inputs.fail-on-review }}
      run: |
        # On any other commit, the first parent is not what the change will be merged into.
        test -n "$PULL_REQUEST" || { echo "::error::This action runs on pull_request events."; exit 2; }
        test "$GITHUB_EVENT_NAME" != pull_request_target || { echo "::error::Use pull_request."; exit 2; }
        git -C head rev-parse --quiet --verify HEAD^2 > /dev/null ||
          { echo "::error::This is not the merge commit of an open pull request."; exit 2; }
        # The event's base.sha can be older than the first parent, and would bring in other people's changes.
        rm -rf base upgrade.md
        git -C head worktree add --quiet --force --detach ../base HEAD^1
        PATH="$RUNNER_TEMP/lgprobe/bin:$RUNNER_TEMP/lgprobe/Scripts:$(dirname "$PROJECT_PYTHON"):$PATH"
        options=(--report upgrade.md)
        while IFS= read -r line; do
          test -z "$line" || options+=("--tests=./head/$line")
        done <<< "$TESTS"
        test -z "$PYTEST_ARGS" || options+=("--pytest-args=$PYTEST_ARGS")
        while IFS= read -r line; do
          case "$line" in
            "") ;;
            *.json | *.json:* | *.py:*) options+=("--graph=./head/$line") ;;
            *) options+=("--graph=$line") ;;
          esac
        done <<< "$GRAPH"
        status=0
        lgprobe upgrade "./head/$PROJECT" --from "./base/$PROJECT" "${options[@]}" || status=$?
        # A deleted file that names langgraph may be the same project under its old path.
        if test "$status" = 2 &&
          git -C head diff --quiet --no-renames --diff-filter=D -i -G langgraph HEAD^1 HEAD -- '*.lock' '*.toml' '*.txt' &&
          python -P -m lgprobe.host.environments.projects.adoption "./base/$PROJECT" "./head/$PROJECT"
        then
          status=0
          echo "**Nothing to compare.** This pull request adds LangGraph to the project." | tee upgrade.md
        fi
        test -f upgrade.md || echo "**Could not check** the LangGraph upgrade. The log says why." > upgrade.md
        cat upgrade.md >> "$GITHUB_STEP_SUMMARY"
        echo "status=$status" >> "$GITHUB_OUTPUT"
        test "$status $FAIL_ON_REVIEW" = "1 false" || exit "$status"
