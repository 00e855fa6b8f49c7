// Notes which placeholders an app's output holds, and whether it holds anything secret beside them.
import type { RenderedFile } from '../../bundle/build.js';
import { NOTES_FILE } from '../../bundle/deployers.js';
import { nameOf } from '../../checks/consistency.js';
import { isSecret, secretData } from '../../kube/secrets.js';
import { secretKeyAt } from '../../render/helm/variance.js';
import { mayHaveMarker, type Resource } from '../../render/resource.js';
import type { Pass, RenderContext } from '../../render/step.js';
import { warn } from '../../system/context.js';
import { isCredentialName } from '../../system/credentials.js';
import { badInput, type Place } from '../../system/errors.js';
import { describePath, walkObjects, type Json, type JsonObject } from '../../system/json.js';
import { some } from '../../system/words.js';
import { byRules, idsOf, slotsOf, type Holder, type Slot } from '../slots.js';
import { isSupplied, nameOfSecret, SECRET_REFERENCE } from '../syntax.js';
import { idsIn } from '../text/parts.js';
import { holderOf, type SecretInputs } from './inputs.js';
import { withoutMarkers } from './markers.js';
import { describeUnknownSecret } from './references.js';
import { checkSpelling } from './slips.js';
import type { ResourcesAndFiles } from './taint.js';

/** A chart's notes are shown, so nothing is filled into them. */
export const mayHoldPlaceholders = ({ path }: RenderedFile) => path !== NOTES_FILE;

/** It has to follow `markSecret`, because what that has marked is secret as it is. */
export function markPlaceholders(
  { resources, files }: ResourcesAndFiles,
  taints: Set<string>,
  context: RenderContext & Pass,
): void {
  const { secretInputs } = context;
  const { supplied, drawAtDeploy } = context.profile.secrets ?? {};
  if (!supplied && secretInputs.notes.drawn.size === 0) return;
  const isKnown = (id: string) => (isSupplied(id) ? Boolean(supplied) : secretInputs.notes.drawn.has(id));
  const settle = <T extends Json>(given: T, holder: Holder) => {
    const { value, marked, encodings } = withoutMarkers(given, isKnown, secretInputs, holder);
    const all = [...encodings, ...marked.map(({ path, sources }) => ({ path, placeholders: sources.map(() => []) }))];
    const slots = slotsOf(value, byRules(isKnown, all), holder);
    assertListed(slots, holder, context);
    return { value, slots, traits: { placeholders: idsOf(slots), encodings, marked } };
  };
  for (const resource of supplied ? resources : resources.filter(mayHaveMarker)) {
    const holder = holderOf(resource);
    if (supplied) assertNoneInIdentity(resource, secretInputs);
    const { value, slots, traits } = settle(resource.object, holder);
    resource.object = value;
    if (supplied) checkSpelling(resource, supplied, context);
    if (slots.length === 0) continue;
    const outside = slots.filter(({ path }) => secretKeyAt(resource, path) === undefined);
    const isHarmless =
      !resource.secret && !(isSecret(resource.object) && holdsOwnSecret(resource.object, slots, taints));
    Object.assign(resource, traits, { onlyPlaceholders: isHarmless || undefined });
    if (!outside[0]) continue;
    resource.secret = true;
    // A chart that generates a password has always put it there, and its user cannot move it.
    if (!drawAtDeploy && !idsOf(outside).some(isSupplied)) continue;
    const fields = some(outside.map(({ path }) => describePath(path)));
    const consequence =
      'Waybill treats it as secret, but whoever may read it in the cluster sees the value. Move the value to a Secret.';
    warn(
      context,
      `${holder.name} has ${describeIds(idsOf(outside))} in ${fields}. ${consequence}`,
      resource.placeOf(outside[0].path),
    );
  }

  for (const file of files) {
    const holder = {
      name: `App "${context.app.name}"`,
      placeOf: (): Place => context.app.place ?? { file: file.path },
    };
    const { value, slots, traits } = settle({ [file.path]: file.content.toString() }, holder);
    if (traits.marked.length > 0) file.content = Buffer.from(value[file.path] ?? '');
    if (slots.length > 0 && mayHoldPlaceholders(file))
      Object.assign(file, traits, { onlyPlaceholders: !file.secret || undefined, secret: true });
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
        secretInputs.notes.seen.get(unknown) ?? holder.placeOf?.(path),
      );
  }
}

function assertNoneInIdentity(resource: Resource, inputs: SecretInputs): void {
  const { name, namespace } = resource.object.metadata;
  const texts = [name, namespace];
  walkObjects(resource.object, (object) => texts.push(...Object.keys(object)));
  const all = texts.join(' ');
  if (all.search(SECRET_REFERENCE) >= 0 || inputs.replaceMarkers(all, () => '') !== all)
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
    const slot = slots.find(({ path }) => path[1] === key && path[0] !== 'metadata');
    if (!slot) return Boolean(value) && (!HARMLESS_KEY.test(key) || isTainted(text));
    return isTainted(text) || hasCredential(text);
  });
}

/** A password that is written out in a URL, in a setting that is named like a credential, or as a private key. */
function hasCredential(text: string): boolean {
  const rest = text.replace(/\$\{\w+:\w+(\|raw)?\}|%24%7B\w+%3A\w+%7D/g, HOLE);
  const settings = [...rest.matchAll(/(?<![\w.-])([\w.-]+)["']?[ \t]*[:=][ \t]*["']?([^\s"',;&]+)/g)];
  const isWrittenOut = ([, name = '', value = '']: string[]) =>
    isCredentialName(name) && !value.includes(HOLE) && !/^(true|false|null|[|>{[].*)$/.test(value);
  // Wider than `passwordsInUrls`: in a Secret, a password that looks like a port or a variable is still one.
  return settings.some(isWrittenOut) || /:\/\/[^\s/:@]*:[^\s/@\0]+@|PRIVATE KEY-----/.test(rest);
}
