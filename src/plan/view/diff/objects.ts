import { structuredPatch } from 'diff';
import { comparable } from '../../../kube/comparable.js';
import { imagesOf } from '../../../kube/images.js';
import { OWNERSHIP_KEYS } from '../../../kube/labels.js';
import type { KubeObject } from '../../../kube/object.js';
import { withHiddenValues } from '../../../kube/secrets.js';
import { writeYaml } from '../../../kube/yaml/write.js';
import { redactDistinctive } from '../../../system/redact.js';
import type { ChangeReport } from '../report.js';

/** Finding the shortest diff of two unrelated texts takes quadratic time. Past this many edits, all lines are shown. */
const MOST_EDITS = 4000;

/** The hunks of a unified diff. */
function diffText(before: string, after: string): string {
  const patch =
    before && after
      ? structuredPatch('', '', before, after, '', '', { context: 3, maxEditLength: MOST_EDITS })
      : undefined;
  const lines = (text: string) => (text ? text.replace(/\n$/, '').split('\n') : []);
  const [old, fresh] = [lines(before), lines(after)];
  const whole = {
    oldStart: Math.min(old.length, 1),
    oldLines: old.length,
    newStart: Math.min(fresh.length, 1),
    newLines: fresh.length,
    lines: [...old.map((line) => `-${line}`), ...fresh.map((line) => `+${line}`)],
  };
  const hunks = (patch?.hunks ?? [whole]).map((hunk) => {
    return [`@@ -${hunk.oldStart},${hunk.oldLines} +${hunk.newStart},${hunk.newLines} @@`, ...hunk.lines].join('\n');
  });
  return hunks.join('\n');
}

/** What may be shown of a change to an object, without the labels and annotations in `ignored`. */
export function describeChange(
  before: KubeObject | undefined,
  after: KubeObject | undefined,
  secret = false,
  ignored: string[] = [],
): Pick<ChangeReport, 'diff' | 'images'> {
  const [old = [], fresh = []] =
    before && after && !secret
      ? [before, after].map((object) => imagesOf([comparable(object)]).map((image) => redactDistinctive(image)))
      : [];
  const [dropped, added] = [old.filter((each) => !fresh.includes(each)), fresh.filter((each) => !old.includes(each))];
  const images = Array.from({ length: Math.max(dropped.length, added.length) }, (_, index) => ({
    from: dropped[index],
    to: added[index],
  }));
  return { diff: diffObjects(before, after, secret, ignored) || undefined, ...(images.length > 0 && { images }) };
}

/** A diff of two states of an object. The values of a Secret, or of a `secret` object, show only as changed or not. */
function diffObjects(
  before: KubeObject | undefined,
  after: KubeObject | undefined,
  secret: boolean,
  ignored: string[],
): string {
  // Ownership labels are shown only where they are the change, as when someone has removed them.
  const [old, fresh] = [before, after].map(
    (object) => object && comparable(object, before && after ? ignored : OWNERSHIP_KEYS),
  );
  const show = (object: KubeObject | undefined, other: KubeObject | undefined, side: string) => {
    return object ? writeYaml(withHiddenValues(object, secret, other && { other, side })) : '';
  };
  return diffText(show(old, fresh, 'before'), show(fresh, old, 'after'));
}

/** What may be shown of a change to a plain file. */
export function diffFiles(
  before: Buffer | undefined,
  after: Buffer | undefined,
  secret = false,
): Pick<ChangeReport, 'diff' | 'reason'> {
  if (secret) return { reason: 'secret, so not shown' };
  if (before?.includes(0) || after?.includes(0)) return { reason: 'not text' };
  return { diff: redactDistinctive(diffText(before?.toString() ?? '', after?.toString() ?? '')) };
}
