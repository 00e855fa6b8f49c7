// Notes which placeholders an app's output holds, and whether it holds anything secret beside them.
import type { RenderedFile } from '../../bundle/build.js';
import { NOTES_FILE } from '../../bundle/deployers.js';
import { nameOf } from '../../checks/consistency.js';
import { isSecret, secretData } from '../../kube/secrets.js';
import type { Resource } from '../../render/resource.js';
import type { Pass, RenderContext } from '../../render/step.js';
import { warn } from '../../system/context.js';
import { isCredentialName } from '../../system/credentials.js';
import { badInput, type Place } from '../../system/errors.js';
import { describePath, walkObjects, type JsonObject } from '../../system/json.js';
import { some } from '../../system/words.js';
import { idsOf, slotsOf, withReadablePlaceholders, type Holder, type Slot } from '../slots.js';
import { isSupplied, nameOfSecret, PLACEHOLDER_ID } from '../syntax.js';
import { idsIn } from '../text.js';
import { holderOf } from './inputs.js';
import { describeUnknownSecret } from './references.js';
import { warnOfMisspeltSecrets } from './slips.js';
import type { ResourcesAndFiles } from './taint.js';

/** A chart's notes are shown, so nothing is filled into them. */
export const mayHoldPlaceholders = ({ path }: RenderedFile) => path !== NOTES_FILE;

/** It has to follow `markSecret`, because what that has marked is secret as it is. */
export function markPlaceholders(
  { resources, files }: ResourcesAndFiles,
  taints: Set<string>,
  context: RenderContext & Pass,
): void {
  const { supplied, drawAtDeploy } = context.profile.secrets ?? {};
  if (!supplied && !drawAtDeploy) return;
  const isKnown = (id: string) => PLACEHOLDER_ID.test(id) && Boolean(isSupplied(id) ? supplied : drawAtDeploy);

  for (const resource of resources) {
    const holder = holderOf(resource);
    if (supplied) assertNoneInIdentity(resource);
    resource.object = withReadablePlaceholders(resource.object, isKnown, holder);
    const slots = slotsOf(resource.object, isKnown, holder);
    assertListed(slots, holder, context);
    if (supplied) warnOfMisspeltSecrets(resource, supplied, context);
    if (slots.length === 0) continue;
    const outside = slots.filter(({ path }) => !isSecret(resource.object) || path[0] !== 'stringData');
    const isHarmless =
      !resource.secret && !(isSecret(resource.object) && holdsOwnSecret(resource.object, slots, taints));
    resource.placeholders = idsOf(slots);
    resource.onlyPlaceholders = isHarmless || undefined;
    if (!outside[0]) continue;
    resource.secret = true;
    const fields = some(outside.map(({ path }) => describePath(path)));
    const consequence =
      'Waybill treats it as secret, but whoever may read it in the cluster sees the value. Move the value to a Secret.';
    warn(
      context,
      `${holder.name} has ${describeIds(idsOf(outside))} in ${fields}. ${consequence}`,
      resource.placeOf(outside[0].path),
    );
  }

  for (const file of files.filter(mayHoldPlaceholders)) {
    const holder = {
      name: `App "${context.app.name}"`,
      placeOf: (): Place => context.app.place ?? { file: file.path },
    };
    const slots = slotsOf({ [file.path]: file.content.toString() }, isKnown, holder);
    if (slots.length === 0) continue;
    assertListed(slots, holder, context);
    Object.assign(file, { placeholders: idsOf(slots), onlyPlaceholders: !file.secret || undefined, secret: true });
  }
}

function describeIds(ids: string[]): string {
  const names = ids.filter(isSupplied).map(nameOfSecret);
  return names.length > 0 ? `the secret ${some(names)}` : 'a generated password';
}

function assertListed(slots: Slot[], holder: Holder, { profile, secretInputs }: RenderContext & Pass): void {
  const supplied = profile.secrets?.supplied ?? [];
  for (const { path, parts } of slots) {
    const unknown = idsIn(parts).find((id) => isSupplied(id) && !supplied.includes(nameOfSecret(id)));
    if (unknown)
      throw badInput(
        describeUnknownSecret(nameOfSecret(unknown), supplied),
        secretInputs.seen.get(unknown) ?? holder.placeOf?.(path),
      );
  }
}

function assertNoneInIdentity(resource: Resource): void {
  const { name, namespace } = resource.object.metadata;
  const texts = [name, namespace];
  walkObjects(resource.object, (object) => texts.push(...Object.keys(object)));
  if (texts.some((text) => text && /\$\{secret:\w+\}/.test(text)))
    throw badInput(
      `${nameOf(resource)} has a secret in its name or in a key. Only a value can be secret.`,
      resource.placeOf(),
    );
}

/** Keys that say who connects to what. Charts put them beside the password. */
const HARMLESS_KEY = /(^|[-_.])(user(-?name)?|host(-?name)?|port|database|db-?name|type|provider)$/i;
/** Stands for a placeholder while the text around it is searched. */
const HOLE = '\0';

/** Whether a Secret with placeholders has a secret value of its own too. */
function holdsOwnSecret(secret: JsonObject, slots: Slot[], taints: Set<string>): boolean {
  const isTainted = (text: string) => [...taints].some((form) => text.includes(form));
  return Object.entries(secretData(secret)).some(([key, value]) => {
    const text = typeof value === 'string' ? Buffer.from(value, 'base64').toString() : '';
    const slot = slots.find(({ path }) => path[0] === 'stringData' && path[1] === key);
    if (!slot) return Boolean(value) && (!HARMLESS_KEY.test(key) || isTainted(text));
    return isTainted(text) || hasCredential(text);
  });
}

/** A password that is written out in a URL, in a setting that is named like a credential, or as a private key. */
function hasCredential(text: string): boolean {
  const rest = text.replace(/\$\{\w+:\w+\}|%24%7B\w+%3A\w+%7D/g, HOLE);
  const settings = [...rest.matchAll(/(?<![\w.-])([\w.-]+)["']?[ \t]*[:=][ \t]*["']?([^\s"',;&]+)/g)];
  const isWrittenOut = ([, name = '', value = '']: string[]) =>
    isCredentialName(name) && !value.includes(HOLE) && !/^(true|false|null|[|>{[].*)$/.test(value);
  // Wider than `passwordsInUrls`: in a Secret, a password that looks like a port or a variable is still one.
  return settings.some(isWrittenOut) || /:\/\/[^\s/:@]*:[^\s/@\0]+@|PRIVATE KEY-----/.test(rest);
}
