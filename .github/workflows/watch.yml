name: Watch

on:
  schedule:
    - cron: "23 5 * * *"
  workflow_dispatch:

permissions: {}

concurrency:
  group: watch

jobs:
  # This job runs code that came out this morning, so it can write nothing and saves no cache.
  probe:
    name: Probe new releases
    runs-on: ubuntu-latest
    timeout-minutes: 60
    permissions:
      contents: read
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          # The record is of 3.11. The last one runs lgprobe.
          python-version: |
            3.11
            3.14
      - run: python -m pip install --constraint .github/constraints.txt --editable .
      - name: Watch
        # Status 1 is drift, which gets an issue. Every other failure is red.
        run: lgprobe watch --output watch || test $? = 1
      - name: Show the report
        if: ${{ !cancelled() }}
        run: cat watch/summary.md >> "$GITHUB_STEP_SUMMARY"
      - uses: actions/upload-artifact@043fb46d1a93c77aae656e7c1c64a875d1fc6a0a # v7.0.1
        if: ${{ !cancelled() }}
        with:
          name: watch
          path: watch
          if-no-files-found: error

  # This job can write, so it installs no langgraph and reads the other job's output as text.
  publish:
    name: Update the issue and propose new releases
    needs: probe
    if: ${{ !cancelled() }}
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write # The proposal's branch.
      issues: write # The rolling issue.
      pull-requests: write # The proposal.
    steps:
      - uses: actions/checkout@3d3c42e5aac5ba805825da76410c181273ba90b1 # v7.0.1
        with:
          persist-credentials: false
      - uses: actions/setup-python@5fda3b95a4ea91299a34e894583c3862153e4b97 # v7.0.0
        with:
          python-version-file: .python-version
      - run: python -m pip install --constraint .github/constraints.txt --editable .
      - uses: actions/download-artifact@3e5f45b2cfb9172054b4087a40e8e0b5a5461e7c # v8.0.1
        continue-on-error: true # With no result, the next step opens the issue and fails.
        with:
          name: watch
          path: ${{ runner.temp }}/watch
      - run: lgprobe publish "$RUNNER_TEMP/watch"
        env:
          GITHUB_TOKEN: ${{ github.token }}
