import { readContent } from '../../bundle/bundle.js';
import { CHART_FILE, NOTES_FILE } from '../../bundle/deployers.js';
import { objectOf } from '../../bundle/manifest.js';
import { ownPath } from '../../bundle/waybill.js';
import { writeYaml } from '../../kube/yaml/write.js';
import type { AppInput } from '../deployer.js';

/** What `.Files.Get` returns is not templated again. */
const EMIT_OBJECTS = '{{- range $path, $_ := .Files.Glob "frozen/*" }}\n---\n{{ $.Files.Get $path }}\n{{- end }}\n';

/**
 * The files of a chart that has the original's metadata, and whose only template emits the rendered objects. Those lie in
 * a subchart, because Helm's record holds the files of the chart itself beside the manifest, and is limited to 1 MiB.
 */
export function frozenChart({ name, bundle, files, objects: owned, extras }: AppInput): [string, string | Buffer][] {
  const plain = (wanted: string) => {
    const file = files.find(
      (each) => !each.object && `/${ownPath(each)}`.replace(/\.install$/, '').endsWith(`/${wanted}`),
    );
    return file && readContent(bundle, file);
  };
  const notes = plain(NOTES_FILE);
  const objects = [...owned, ...extras].filter(({ file }) => file.role !== 'crd');
  const chart: Record<string, string | Buffer> = {
    'Chart.yaml': plain(CHART_FILE) ?? writeYaml({ apiVersion: 'v2', name, version: '0.0.0' }),
    'charts/frozen/Chart.yaml': writeYaml({ apiVersion: 'v2', name: 'frozen', version: '0.0.0' }),
    'charts/frozen/templates/frozen.yaml': EMIT_OBJECTS,
    ...(notes && { 'notes.txt': notes, 'templates/NOTES.txt': '{{ .Files.Get "notes.txt" }}' }),
    ...Object.fromEntries(
      objects.map((manifest, index) => [
        `charts/frozen/frozen/${String(index).padStart(6, '0')}.yaml`,
        writeYaml(objectOf(manifest)),
      ]),
    ),
  };
  return Object.entries(chart).map(([path, content]) => [`chart/${path}`, content]);
}
