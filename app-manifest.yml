# The GitHub App, in the fields of GitHub's App manifest. docs/deploy.md shows how to register it.
name: Gauntlet # App names are unique across GitHub: add your organization's.
description: Adversarial pull request review, reported in one advisory check run.
url: https://gauntlet.example.com # Your server, here and below.
hook_attributes:
  url: https://gauntlet.example.com/webhook
  active: true
callback_urls:
  - https://gauntlet.example.com/sign-in/callback
public: false

default_permissions:
  actions: read # Reads the test and coverage reports in the artifacts of CI.
  checks: write # The check run, which is all that Gauntlet ever writes, and the events of its buttons.
  contents: read # Fetches the commits under review.
  deployments: read # Finds the deployed preview of a pull request.
  issues: read # GitHub sends issue_comment only with this, even for a pull request.
  metadata: read # Asks whether a commenter has write access.
  pull_requests: read # Reads a pull request, and receives its events.
  statuses: read # Reads CI that reports by commit status.

default_events:
  - pull_request # Opened, reopened, pushed to, marked ready or closed.
  - issue_comment # /gauntlet in the conversation.
  - pull_request_review_comment # /gauntlet on a line of the diff.
  - status # CI has news. The events of checks come with checks: write.
  - workflow_run # A run has ended, so its artifacts are complete.
