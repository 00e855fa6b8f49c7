import type { RenderedFile } from '../bundle/build.js';
import type { Profile } from '../config/model.js';
import { hideAllValues } from '../kube/secrets.js';
import { badInput } from '../system/errors.js';
import { registerSecret } from '../system/redact.js';
import { fitsPattern } from '../system/wildcard.js';
import type { Piece } from './piece.js';

/** Marks what the profile's `secrets.include` names. A pattern that names nothing would leave something unprotected. */
export function markSecret(profile: Profile, pieces: Piece[], files: RenderedFile[]): void {
  for (const pattern of (typeof profile.secrets === 'object' && profile.secrets.include) || []) {
    const objects = pieces.filter(({ object: { kind, metadata } }) =>
      [kind, `${kind}/${metadata.name}`].some((name) => fitsPattern(name, pattern)),
    );
    const plain = files.filter(({ path }) => fitsPattern(path, pattern));
    if (objects.length + plain.length === 0) {
      throw badInput(
        `"${pattern}" of secrets.include matches nothing in profile ${profile.name}. Write Kind, Kind/name or a file's path.`,
      );
    }
    for (const each of [...objects, ...plain]) each.secret = true;
    for (const { object } of objects) hideAllValues(object);
    for (const { content } of plain) registerSecret(content.toString());
  }
}
