// Fills the placeholders of the files that a deploy places.
import type { BundledApp } from '../../bundle/app.js';
import { filesIn, ownPath, type FileEntry } from '../../bundle/waybill.js';
import type { KubeObject } from '../../kube/object.js';
import { withStringData } from '../../kube/secrets.js';
import { readYaml } from '../../kube/yaml/read.js';
import { writeYaml } from '../../kube/yaml/write.js';
import type { ObservedFolder } from '../../plan/observation.js';
import type { StoredBundles } from '../../plan/stored-bundles.js';
import { isObject, stringAt, type Json } from '../../system/json.js';
import { textAsValue } from '../slots.js';
import { fillPlaceholders, type FillInputs, type SecretFindings } from './fill.js';
import type { AppFile } from './read-back.js';

export async function filledContents(
  apps: BundledApp[],
  folders: ObservedFolder[],
  inputs: FillInputs,
  stored: StoredBundles,
): Promise<{ contents: Map<FileEntry, Buffer>; secrets: SecretFindings }> {
  const readLive = ({ app, file }: AppFile) => {
    const own = folders.filter(({ installation }) => installation.app === app.name);
    const contents = own.flatMap(({ files }) => files.get(ownPath(file))?.content ?? []);
    return Promise.resolve(
      contents.flatMap((content): Json[] => (file.object ? objectIn(content) : [textAsValue(file, content)])),
    );
  };
  const files = apps.flatMap((app) => filesIn(app.entry, 'upgrade').map((file) => ({ app, file })));
  const { filled, secrets } = await fillPlaceholders(files, readLive, inputs, stored);
  const contents = [...filled].map(([file, { value }]) => {
    const text = file.object ? writeYaml(value) : (stringAt(value, ownPath(file)) ?? '');
    return [file, Buffer.from(text)] as const;
  });
  return { contents: new Map(contents), secrets };
}

/** Someone may have edited the file into something that is no YAML. */
function objectIn(content: Buffer): Json[] {
  try {
    return readYaml(content, '').map(({ value }) => (isObject(value) ? withStringData(value as KubeObject) : value));
  } catch {
    return [];
  }
}
