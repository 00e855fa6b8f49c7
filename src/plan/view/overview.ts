// How an app in one profile compares with the same app in another.
import { commitsByApp, isOlder } from '../../storage/ledger/commits.js';
import type { Ledger } from '../../storage/ledger/format.js';
import { runningApps } from '../../storage/ledger/revisions.js';
import { appHistories, originOf, stepAt } from '../../storage/ledger/versions.js';
import { own, unique } from '../../system/collections.js';
import { shortDigest } from '../../system/hash.js';
import { parseImage, type ImageName } from '../../system/image-name.js';
import { sameJson } from '../../system/json.js';
import type { AppStatus } from './status.js';

/** A commit's id or an image's digest in a tag is cut to its usual length. */
const tagOf = ({ tag, digest }: ImageName) =>
  (tag ?? digest?.split(':')[1] ?? 'latest').replace(/\b([0-9a-f]{7})[0-9a-f]{33,}$/, '$1');

/** The tag of the app's own image, which is the one that has its name or the only one. Otherwise its commit. */
export function shownVersion({ name, images, commit, digest }: AppStatus): string {
  const all = images.flatMap((image) => parseImage(image) ?? []);
  const namesakes = all.filter(({ repository }) => repository.split('/').at(-1) === name);
  const [tag, other] = unique((namesakes.length > 0 ? namesakes : all).map(tagOf));
  return (other === undefined ? tag : undefined) ?? commit?.slice(0, 7) ?? shortDigest(digest);
}

/**
 * Tells of each app whether the `earlier` profile has a good version of it from newer sources than this one was last
 * deployed from. A later commit that changes only other apps does not count.
 */
export function isBehind(ledger: Ledger, earlier: Ledger): (app: string) => boolean {
  const [running, commits, histories] = [runningApps(ledger), commitsByApp(ledger), appHistories(ledger.revisions)];
  const [theirCommits, theirHistories] = [commitsByApp(earlier), appHistories(earlier.revisions)];
  return (app) => {
    const history = theirHistories.get(app) ?? [];
    const good = history.findLast(({ succeeded }) => succeeded);
    if (!good || good.removed) return false;
    const change = stepAt(history, originOf(good, history)) ?? good;
    const hasSameImages = sameJson(stepAt(histories.get(app) ?? [])?.images, change.images);
    // A first install is from newer sources without being a change.
    if (hasSameImages && change.in.revision === history[0]?.in.revision) return false;
    const [ours, theirs] = [commits.get(app), theirCommits.get(app)];
    if (ours && theirs && change.commit && ours.id !== change.commit) {
      const ofChange = theirs.id === change.commit ? theirs : { id: change.commit, time: change.in.committed };
      return isOlder(ours, theirs) && !isOlder(ofChange, ours);
    }

    const digest = own(running, app);
    if ([change, good].some((step) => own(step.in.apps, app) === digest)) return false;
    // Each profile may be rendered by itself, and two renders of one commit differ only by their images.
    const isSameCommit = ours !== undefined && ours.id === change.commit && !change.in.dirty;
    if (isSameCommit && hasSameImages) return false;
    const rendered = ledger.revisions.findLast((each) => each.digest === digest)?.rendered;
    return rendered !== undefined && rendered < (change.in.rendered ?? '');
  };
}
