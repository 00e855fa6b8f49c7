// kustomize gives the values of its `helmCharts` straight to Helm. A script in Helm's place passes them through
// `SecretInputs`, as all other input is.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { writeTree } from '../../system/files.js';
import { withTempFolder } from '../../system/temp.js';
import type { StepContext } from '../../render/step.js';

const SCRIPT = `#!/bin/sh
set -e
here=$(dirname "$0")
previous=
for argument; do
  shift
  if [ "$previous" = -f ] || [ "$previous" = --values ]; then
    cat "$argument" >> "$here/seen"
    copy=$(mktemp "$here/values.XXXXXX")
    LC_ALL=C sed -f "$here/probe.sed" "$argument" > "$copy"
    argument=$copy
  fi
  set -- "$@" "$argument"
  previous=$argument
done
exec helm "$@"
`;

/** Gives `build` the flags with which kustomize inflates charts. */
export function inflatingCharts<T>(
  { profile, secretInputs, tmp }: StepContext,
  build: (flags: string[]) => Promise<T>,
): Promise<T> {
  const names = profile.secrets?.supplied ?? [];
  if (names.length === 0 || process.platform === 'win32') return build(['--enable-helm']);
  return withTempFolder(tmp, async (folder) => {
    const edits = names.map((name) => `s/[$]{secret:${name}}/${secretInputs.probe(`secret:${name}`)}/g\n`);
    writeTree(folder, Object.entries({ helm: SCRIPT, 'probe.sed': edits.join(''), seen: '' }), 0o700);
    const result = await build(['--enable-helm', `--helm-command=${path.join(folder, 'helm')}`]);
    secretInputs.file(readFileSync(path.join(folder, 'seen')));
    return result;
  });
}
