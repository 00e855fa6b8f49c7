// kustomize gives the values of its `helmCharts` straight to Helm. A script in Helm's place keeps each values file that
// has a placeholder, and on the next run passes on what `SecretInputs` has made of it.
import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import type { StepContext } from '../../render/step.js';
import { writeTree } from '../../system/files.js';
import { withTempFolder } from '../../system/temp.js';

const SCRIPT = `#!/bin/sh
set -e
here=$(dirname "$0")
previous=
for argument; do
  shift
  if { [ "$previous" = -f ] || [ "$previous" = --values ]; } && grep -qF '\${secret:' "$argument"; then
    name=$(cksum < "$argument" | tr -c '0-9' _)
    cp "$argument" "$here/seen/$name"
    [ -e "$here/given/$name" ] && argument=$here/given/$name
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
  if (!profile.secrets?.supplied || process.platform === 'win32') return build(['--enable-helm']);
  return withTempFolder(tmp, async (folder) => {
    writeTree(folder, Object.entries({ helm: SCRIPT, 'seen/.keep': '', 'given/.keep': '' }), 0o700);
    const list = (name: string) => readdirSync(path.join(folder, name));
    for (;;) {
      const result = await build(['--enable-helm', `--helm-command=${path.join(folder, 'helm')}`]);
      const fresh = list('seen').filter((name) => !list('given').includes(name));
      if (fresh.length === 0) return result;
      const given = (name: string) => secretInputs.valuesFile(readFileSync(path.join(folder, 'seen', name)));
      writeTree(
        folder,
        fresh.map((name) => [`given/${name}`, given(name)]),
      );
    }
  });
}
