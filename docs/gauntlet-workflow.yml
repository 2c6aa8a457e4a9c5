# Copy this to .github/workflows/gauntlet.yml, and name your copy of Gauntlet and your model.
name: Gauntlet
on: pull_request
permissions:
  actions: read
  checks: read
  contents: read
  issues: read
  pull-requests: read
  statuses: read
concurrency:
  group: gauntlet-${{ github.event.pull_request.number }}
  cancel-in-progress: true
jobs:
  review:
    runs-on: ubuntu-latest
    steps:
      - uses: your-org/gauntlet@main
        with:
          model: anthropic:NAME
          model-key: ${{ secrets.GAUNTLET_MODEL_KEY }}
