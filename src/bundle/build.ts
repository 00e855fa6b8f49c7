import { keyOf, type KubeObject, type ObjectRef } from '../kube/object.js';
import { writeYaml } from '../kube/yaml/write.js';
import { groupBy, mapValues } from '../system/collections.js';
import { badInput, type Place } from '../system/errors.js';
import { sha256 } from '../system/hash.js';
import { byText } from '../system/json.js';
import { LIMITS } from '../system/limits.js';
import { tooLarge } from './archive.js';
import type { Bundle, Files } from './bundle.js';
import { safeFileName } from './names.js';
import { assemble } from './transform.js';
import type { AppEntry, FileEntry, ProfileEntry } from './waybill.js';

const TRAITS = [
  'role',
  'when',
  'generated',
  'ignore',
  'secret',
  'placeholders',
  'encodings',
  'onlyPlaceholders',
] as const;

/** What a render says of a file, beside its content. */
export type Traits = Pick<FileEntry, (typeof TRAITS)[number]>;

export const traitsOf = (file: Traits): Traits => Object.fromEntries(TRAITS.map((trait) => [trait, file[trait]]));

export interface RenderedObject extends Traits {
  object: KubeObject;
  ref: ObjectRef;
  /** Where its source is. */
  placeOf?: () => Place;
}

export interface RenderedFile extends Traits {
  /** Relative to the app's folder. */
  path: string;
  content: Buffer;
}

export interface RenderedApp extends Omit<AppEntry, 'files'> {
  objects: RenderedObject[];
  files: RenderedFile[];
}

export interface RenderedProfile extends Omit<ProfileEntry, 'apps'> {
  apps: Record<string, RenderedApp>;
}

/** Lays out rendered apps as a bundle, which still lacks its provenance. */
export function buildBundle(name: string, rendered: Record<string, RenderedProfile>): Bundle {
  const apps = Object.values(rendered).flatMap((profile) => Object.values(profile.apps));
  if (apps.reduce((sum, app) => sum + app.objects.length + app.files.length, 0) > LIMITS.objects) {
    throw badInput(`The bundle would have more than ${LIMITS.objects} objects and files. Split it.`);
  }
  let size = 0;
  const files: Files = new Map();
  const taken = new Set<string>();
  const profiles = mapValues(rendered, ({ apps, ...settings }, profile) => ({
    ...settings,
    apps: mapValues(apps, ({ objects, files: plain, ...app }, appName) => {
      const folder = `${safeFileName(profile)}/${safeFileName(appName)}`;
      const entries = [...objectFiles(objects), ...plain].map(({ content, ...file }) => {
        // Tools that read the folder take every .yaml file, so the variant for a first install has another ending.
        const path = `${folder}/${file.path}${file.when === 'install' ? '.install' : ''}`;
        if (taken.has(path.toLowerCase()))
          throw badInput(`Two files of app "${appName}" would be ${path}, if case is ignored. Rename one.`);
        taken.add(path.toLowerCase());
        files.set(path, content);
        // What is written has to be readable: an archive adds a header and padding to each file, and the waybill an entry.
        if ((size += content.length + 2048) > LIMITS.unpackedBundleBytes) throw badInput(tooLarge().message);
        return { ...file, path, sha256: sha256(content) };
      });
      return { ...app, files: entries.sort((a, b) => byText(a.path, b.path)) };
    }),
  }));
  return assemble({ name, profiles }, files);
}

function objectFiles(objects: RenderedObject[]): (RenderedFile & { object: ObjectRef })[] {
  const stem = ({ ref }: RenderedObject) => [ref.kind.toLowerCase(), ref.namespace, ref.name].filter(Boolean).join('_');
  const identity = ({ ref, role }: RenderedObject) => `${keyOf(ref)} ${role ?? ''}`;
  return [...groupBy(objects, stem)].flatMap(([name, namesakes]) => {
    const shared = new Set(namesakes.map(identity)).size > 1;
    return namesakes.map((each) => {
      const path = `${safeFileName(name, shared ? identity(each) : undefined)}.yaml`;
      return { path, content: Buffer.from(writeYaml(each.object)), object: each.ref, ...traitsOf(each) };
    });
  });
}
