import type { RenderedFile } from '../../bundle/build.js';
import { wholePlaceholder } from '../syntax.js';
import type { Profile } from '../../config/model.js';
import { hideAllValues, isSecret } from '../../kube/secrets.js';
import { badInput } from '../../system/errors.js';
import { toJson } from '../../system/json.js';
import { registerSecret } from '../../system/redact.js';
import { fitsPattern } from '../../system/wildcard.js';
import type { Piece } from '../../render/piece.js';
import type { StepContext } from '../../render/step.js';

export interface Output {
  pieces: Piece[];
  files: RenderedFile[];
}

const SHORTEST_TAINT = 4;

/** From now on the value is hidden from output, and whatever it ends up in is secret. */
export function taint(value: string, { taints }: Pick<StepContext, 'taints'>): void {
  if (wholePlaceholder(value)) return;
  registerSecret(value);
  if (value.length < SHORTEST_TAINT) return;
  for (const form of [
    value,
    JSON.stringify(value).slice(1, -1),
    Buffer.from(value).toString('base64').replace(/=+$/, ''),
  ])
    taints.add(form);
}

const patternsOf = ({ secrets }: Profile) => secrets?.include ?? [];

function named(pattern: string, { pieces, files }: Output): (Piece | RenderedFile)[] {
  const isNamed = ({ object: { kind, metadata } }: Piece) =>
    [kind, `${kind}/${metadata.name}`].some((name) => fitsPattern(name, pattern));
  return [...pieces.filter(isNamed), ...files.filter(({ path }) => fitsPattern(path, pattern))];
}

/** Marks what the profile's `secrets.include` names, and what holds a tainted value. */
export function markSecret(output: Output, profile: Profile, taints: Set<string>): void {
  const isTainted = (text: string) => [...taints].some((form) => text.includes(form));
  const tainted = [
    ...output.pieces.filter(
      ({ object }) => taints.size > 0 && isTainted(toJson(isSecret(object) ? object.metadata : object)),
    ),
    ...output.files.filter(({ content }) => isTainted(content.toString())),
  ];
  for (const each of [...tainted, ...patternsOf(profile).flatMap((pattern) => named(pattern, output))]) {
    each.secret = true;
    if ('object' in each) hideAllValues(each.object);
    else registerSecret(each.content.toString());
  }
}

/** A pattern that names nothing would leave something unprotected. */
export function checkSecretPatterns(outputs: Output[], profile: Profile): void {
  const idle = patternsOf(profile).find((pattern) => outputs.every((output) => named(pattern, output).length === 0));
  if (idle !== undefined)
    throw badInput(
      `"${idle}" of secrets.include matches nothing in profile ${profile.name}. Write Kind, Kind/name or a file's path.`,
    );
}
