import { RECEIVE, type Machine } from '../../clients/ssh/machine.js';
import type { KubeObject } from '../../kube/object.js';
import { writeYamlStream } from '../../kube/yaml/write.js';
import { sha256 } from '../../system/hash.js';

/** A stack is one file, so that one rename replaces all of it. Beside it stands its owner, in a file that k0s does not read. */
const READ = `
stack=$1/manifests/$2
[ -d "$1/manifests" ] || { echo "$1/manifests does not exist. Check the host and its data folder." >&2; exit 1; }
[ -n "$(ls -A "$stack" 2>/dev/null)" ] || exit 0
printf '%s\\n' "$(cat "$stack/.waybill-owner" 2>/dev/null)"
cat "$stack/waybill.yaml" 2>/dev/null || :`;

/** k0s takes any new folder for a stack, and prunes by it at once. So a new one is made elsewhere and moved in whole. */
const WRITE = `${RECEIVE}
umask 077
stack=$1/manifests/$2
draft=$1/.waybill-$2
rm -rf "$draft"
mkdir "$draft"
trap 'rm -rf "$draft"' EXIT
receive "$draft/waybill.yaml" "$4"
printf %s "$3" >"$draft/.waybill-owner"
if [ -d "$stack" ]; then
  mv -f "$draft/.waybill-owner" "$stack/.waybill-owner"
  mv -f "$draft/waybill.yaml" "$stack/.waybill-draft"
  mv -f "$stack/.waybill-draft" "$stack/waybill.yaml"
else
  mv "$draft" "$stack"
fi`;

const REMOVE = 'rm -f "$1/manifests/$2/waybill.yaml"; rm -rf "$1/manifests/$2"';

export interface Stack {
  /** Empty if it is not one of Waybill's. */
  owner: string;
  text: string;
  /** Nobody has edited it. */
  isIntact: boolean;
}

const heading = (body: string) => `# Written by Waybill. Edits are overwritten. ${sha256(body)}\n`;

export async function readStack(controller: Machine, name: string): Promise<Stack | undefined> {
  const output = (await controller.sh(READ, [controller.folder, name], { what: 'Reading the stack' })).toString();
  if (!output) return undefined;
  const [, owner = '', first = '', body = ''] = /^([^\n]*)\n([^\n]*\n?)(.*)$/s.exec(output) ?? [];
  return { owner, text: first + body, isIntact: first === heading(body) };
}

export async function writeStack(
  controller: Machine,
  name: string,
  owner: string,
  objects: KubeObject[],
): Promise<void> {
  const body = writeYamlStream(objects);
  const input = Buffer.from(heading(body) + body);
  await controller.sh(WRITE, [controller.folder, name, owner, String(input.length)], {
    input,
    what: 'Writing the stack',
  });
}

export async function removeStack(controller: Machine, name: string): Promise<void> {
  await controller.sh(REMOVE, [controller.folder, name], { what: 'Removing the stack' });
}
