import type { BundledApp } from '../bundle/app.js';
import { readContent, readObject } from '../bundle/bundle.js';
import { filesIn, holdsSecret, ownPath, type FileEntry } from '../bundle/waybill.js';
import { RECEIVE, type Machine } from '../clients/ssh/machine.js';
import { registerSecret } from '../system/redact.js';
import { tarEntries, tarOf, type FileState } from '../system/tar.js';

export type FilesToPlace = Map<string, FileState>;

/** What a machine has of one app. */
export interface FolderState {
  /** Undefined if the folder is free, and empty if it is in use by something else than Waybill. */
  owner?: string;
  /** The app's hash when its last switch was seen through, commands and all. */
  finished?: string;
  /** Where the link `current` points. */
  link?: string;
  files: FilesToPlace;
}

const READ = `
[ -e "$1/.waybill-owner" ] || [ -e "$1/current" ] || [ -L "$1/current" ] || [ -e "$1/revisions" ] || exit 0
printf '%s\\n' "$(cat "$1/.waybill-owner" 2>/dev/null)" "$(cat "$1/.waybill-finished" 2>/dev/null)" "$(readlink "$1/current" || :)"
if [ -e "$1/.waybill-owner" ] && [ -d "$1/current/." ]; then COPYFILE_DISABLE=1 tar -cf - -C "$1/current/." .; fi`;

const UPLOAD = `${RECEIVE}
mkdir -p "$1"
printf %s "$3" >"$1/.waybill-owner"
mkdir -p "$1/revisions"
cd "$1/revisions"
rm -rf .draft .draft.tar
trap 'rm -rf .draft .draft.tar' EXIT
(umask 077; receive .draft.tar "$4")
mkdir .draft
tar -xpmof .draft.tar -C .draft
rm -f ../.waybill-finished
name=$2
while [ -e "$name" ]; do name=$name+; done
mv .draft "$name"
printf %s "$name"`;

/** A rename replaces the link in one step. The flag that keeps mv from following the old one differs on BSD. */
const SWITCH = `
cd "$1"
rm -f .next
ln -s "revisions/$2" .next
mv -fT .next current 2>/dev/null || mv -fh .next current`;

const FINISH = `
cd "$1"
printf %s "$2" >.waybill-finished
current=$(readlink current)
ls revisions | sort -rn | tail -n +"$(($3 + 1))" | while IFS= read -r name; do
  [ "revisions/$name" = "$current" ] || rm -rf "revisions/$name"
done`;

/** Whatever else someone keeps in the folder stays. */
const REMOVE = `
[ "$(cat "$1/.waybill-owner" 2>/dev/null)" = "$2" ] || exit 0
rm -rf "$1/current" "$1/.next" "$1/revisions" "$1/.waybill-finished"
rm -f "$1/.waybill-owner"
rmdir "$1" 2>/dev/null || :`;

/** The owner goes back last, so that an unadopt that was killed can be run again. */
const UNADOPT = `
[ "$(cat "$1/.waybill-owner" 2>/dev/null)" = "$3" ] || exit 0
if [ -n "$2" ]; then
[ -d "$1/revisions/$2" ] || { echo "The revision that it had before the takeover is gone. Deploy its earlier release with --adopt." >&2; exit 1; }
${SWITCH}
fi
printf %s "$5" >"$1/.waybill-finished"
printf %s "$4" >"$1/.waybill-owner"`;

const OWNED = `
for file in "$1"/*/.waybill-owner; do
  [ "$(cat "$file" 2>/dev/null)" != "$2" ] || basename "$(dirname "$file")"
done`;

/** The names of the folders that a release has on a machine. */
export async function foldersOf(owner: string, machine: Machine): Promise<string[]> {
  return (await machine.sh(OWNED, [machine.folder, owner])).toString().split('\n').filter(Boolean);
}

/** An app's files as they should lie on a machine. `filled` has the content of those with placeholders. */
export function filesToPlace({ entry, bundle }: BundledApp, filled?: Map<FileEntry, Buffer>): FilesToPlace {
  const mode = entry.deployer.name === 'files' ? entry.deployer.options.mode : undefined;
  return new Map(
    filesIn(entry, 'upgrade').map((file) => {
      const content = filled?.get(file) ?? readContent(bundle, file);
      if (file.object) readObject(bundle, file);
      else if (file.secret ?? filled?.has(file)) registerSecret(content.toString());
      return [
        ownPath(file),
        { content, mode: mode ? parseInt(mode, 8) : holdsSecret(file) || filled?.has(file) ? 0o600 : 0o644 },
      ];
    }),
  );
}

/** One app's folder on one machine: a folder per revision, and a link named `current` to one of them. */
export class AppFolder {
  readonly path: string;

  constructor(
    readonly machine: Machine,
    name: string,
  ) {
    this.path = `${machine.folder}/${name}`;
  }

  async read(): Promise<FolderState> {
    const output = await this.machine.sh(READ, [this.path], { what: 'Reading the files' });
    const files: FilesToPlace = new Map();
    if (output.length === 0) return { files };
    const [owner, finished, link] = output.toString('utf8', 0, 4096).split('\n');
    const start = [1, 2, 3].reduce((after) => output.indexOf('\n', after) + 1, 0);
    if (start < output.length) {
      for (const { name, content, mode, modified } of await tarEntries(output.subarray(start)))
        files.set(name, { content, mode, modified });
    }
    return { owner, finished, link, files };
  }

  /** Returns the name of the revision's folder, which exists only once it is whole. */
  async upload(files: FilesToPlace, revision: number, owner: string): Promise<string> {
    const input = await tarOf([...files].map(([name, file]) => ({ name, ...file })));
    const args = [this.path, String(revision), owner, String(input.length)];
    return (await this.machine.sh(UPLOAD, args, { input, what: 'Copying the files' })).toString();
  }

  async switchTo(revision: string): Promise<void> {
    await this.machine.sh(SWITCH, [this.path, revision], { what: 'Switching the link' });
  }

  /** Notes that the app is done, and keeps only its newest revisions. */
  async finish(hash: string, kept: number): Promise<void> {
    await this.machine.sh(FINISH, [this.path, hash, String(kept)], { what: 'Removing old revisions' });
  }

  /** Gives the folder back to the release that it was taken from. */
  async unadopt(owner: string, previous: Omit<FolderState, 'files'>): Promise<void> {
    const { link = '', finished = '' } = previous;
    const args = [this.path, link.replace(/^revisions\//, ''), owner, previous.owner ?? '', finished];
    await this.machine.sh(UNADOPT, args, { what: 'Handing the folder back' });
  }

  async remove(owner: string): Promise<void> {
    await this.machine.sh(REMOVE, [this.path, owner], { what: 'Removing the files' });
  }
}
