#!/usr/bin/env bash
# The step of action.yml. It checks nothing out, and runs none of the pull request's code.
set -uo pipefail

if [[ -z $PULL_REQUEST ]]; then
  echo '::error::Gauntlet reviews pull requests. Run this action on the pull_request event.'
  exit 2
fi
# Without its key a model cannot be asked, and the result says so.
[[ -n $GAUNTLET_MODEL_KEY$GAUNTLET_MODEL_URL ]] || unset GAUNTLET_MODEL

out=$(mktemp -d "$RUNNER_TEMP/gauntlet.XXXXXX")
# The report stays out of the log, where its text could pose as a workflow command.
"$GITHUB_ACTION_PATH/gauntlet" review "$PULL_REQUEST" --out "$out" >/dev/null
status=$?
if [[ ! -f $out/result.json ]]; then
  echo '# Not reviewed: the log of this step has the cause' >>"$GITHUB_STEP_SUMMARY"
  exit 2
fi

report=public.md
[[ $PRIVATE != true ]] || report=report.md
# GitHub shows no summary at all that is larger than 1 MiB.
if (($(wc -c <"$out/$report") > 1000000)); then
  { head -n 1 "$out/$report"; printf '\nThe report is too long for a job summary. The JSON result has all of it.\n'; }
else
  cat "$out/$report"
fi >>"$GITHUB_STEP_SUMMARY"

verdicts=(approve request-changes '' incomplete)
printf '%s\n' "verdict=${verdicts[status]}" "sarif=$out/result.sarif" "json=$out/result.json" >>"$GITHUB_OUTPUT"
((status == 0)) || echo "::warning::Gauntlet's verdict is ${verdicts[status]}. See the job summary."
[[ $FAIL != true ]] || exit "$status"
