name: Gauntlet
description: Reviews the pull request, and writes the report to the job summary. It needs only to read.
inputs:
  model:
    description: anthropic:NAME or openai:NAME
    required: true
  model-key:
    description: The model's key. A pull request from a fork gets no secrets, and so only the exact checks.
  model-url:
    description: The API's base, for a server other than the vendor's
  github-token:
    description: Reads the pull request
    default: ${{ github.token }}
  fail:
    description: true to fail the job on request-changes and on an incomplete review
    default: "false"
outputs:
  verdict:
    description: approve, request-changes or incomplete
    value: ${{ steps.review.outputs.verdict }}
  sarif:
    description: The path of the SARIF file
    value: ${{ steps.review.outputs.sarif }}
  json:
    description: The path of the JSON result
    value: ${{ steps.review.outputs.json }}
runs:
  using: composite
  steps:
    - uses: actions/setup-java@v5
      with:
        distribution: temurin
        java-version: "25"
    - id: review
      shell: bash
      run: '"$GITHUB_ACTION_PATH/src/main/sh/action.sh"'
      env:
        GAUNTLET_MODEL: ${{ inputs.model }}
        GAUNTLET_MODEL_KEY: ${{ inputs.model-key }}
        GAUNTLET_MODEL_URL: ${{ inputs.model-url }}
        GAUNTLET_GITHUB_URL: ${{ github.server_url }}
        GH_TOKEN: ${{ inputs.github-token }}
        PULL_REQUEST: ${{ github.event.pull_request.html_url }}
        PRIVATE: ${{ github.event.repository.private }}
        FAIL: ${{ inputs.fail }}
