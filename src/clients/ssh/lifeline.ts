// sshd lets a command run on when its connection ends or goes silent. So the command gets a companion on its host, which
// is told on stdin how many seconds the lock still allows, and kills it when those are up or stdin ends.
import { timeUntil } from '../../system/deadline.js';
import type { WritePermit } from '../../system/write-permit.js';

/** The companion counts whole seconds, of which the first may be short. */
export const heartbeatOf = (permit: WritePermit) => String(Math.ceil(timeUntil(permit.deadline) / 1000) + 1);

const DESCENDANTS = `{ parent[$1] = $2 } END { for (pid in parent) for (up = pid; up > 1; up = parent[up]) if (up == root) print pid }`;

/** Where the host has setsid the command leads a process group, which also holds the children that lost their parent. */
const KILL = `kill -s KILL -- "-$command" "$command" $(ps -A -o pid= -o ppid= | awk -v root="$command" '${DESCENDANTS}')`;

/** Runs the script in `$1` with the other arguments. */
export const WITH_LIFELINE = `
script=$1
shift
exec 3<&0
$(command -v setsid || :) sh -euc "$script" sh "$@" </dev/null 3<&- &
command=$!
{ (cat <&3; echo 0) & while sleep 1; do echo tick; done; } 2>/dev/null | {
  left=10
  while [ "$left" -gt 0 ] && read -r line; do
    if [ "$line" = tick ]; then left=$((left - 1)); else left=$line; fi
  done
  ${KILL}
} >/dev/null 2>&1 &
companion=$!
status=0
wait "$command" || status=$?
kill -s KILL "$companion" 2>/dev/null || :
exit "$status"`;
