import { installationKey } from '../../bundle/installation.js';
import { ignoring } from '../../kube/api-error.js';
import { describeOwner, OWNER_ANNOTATION } from '../../kube/labels.js';
import { annotationOf, keyOf, describeRef } from '../../kube/object.js';
import { groupBy } from '../../system/collections.js';
import type { Ledger } from '../../storage/ledger/format.js';
import { activeFreezes, freezeOf, describeFreeze } from '../../storage/ledger/freezes.js';
import type { Observation } from '../observation.js';
import { releaseNamed } from '../release.js';
import type { Target } from '../target.js';

/** Something of another release that `--adopt` would take. */
interface Adopted {
  owner: string;
  name: string;
  /** Its app, by that release's ledger. */
  appIn: (ledger: Ledger) => string | undefined;
}

/** Says which freezes of other releases an adoption would go through, one sentence for each. */
export async function freezesAgainstAdoption(observation: Observation, target: Target): Promise<string[]> {
  const foreign = target.options.adopt
    ? adoptedIn(observation).filter(({ owner }) => owner !== target.release.owner)
    : [];
  const facts = [...groupBy(foreign, ({ owner }) => owner)].map(async ([owner, group]) => {
    const other = releaseNamed(owner);
    if (!other) return [];
    const lead = (name: string) => `--adopt would take ${name} from release ${describeOwner(owner)}`;
    const ledger = await target.ledgerOf(other).catch(ignoring(403));
    if (!ledger) return [`${lead(group[0].name)}, whose freezes these credentials may not read`];
    const freezes = activeFreezes(ledger, new Date().toISOString());
    const met = (freezes.length > 0 ? group : []).flatMap(({ name, appIn }) => {
      const freeze = freezeOf(appIn(ledger), freezes);
      return freeze
        ? `${lead(name)}, ${freeze.app ? `whose app "${freeze.app}"` : 'which'} was ${describeFreeze(freeze)}`
        : [];
    });
    return met.slice(0, 1);
  });
  return (await Promise.all(facts)).flat();
}

function adoptedIn(observation: Observation): Adopted[] {
  if (observation.type === 'machines') {
    return observation.folders.flatMap(({ owner, wanted, path, installation }) => {
      const appIn = ({ installations }: Ledger) =>
        installations.find((each) => installationKey(each) === installationKey(installation))?.app;
      return owner && wanted ? { owner, name: path, appIn } : [];
    });
  }
  const inherited = observation.candidates.filter(({ isInherited }) => isInherited);
  return [...observation.apps.flatMap(({ objects }) => objects), ...inherited].flatMap(({ ref, live }) => {
    const owner = annotationOf(live, OWNER_ANNOTATION);
    const appIn = ({ inventory }: Ledger) => inventory.find((entry) => keyOf(entry.ref) === keyOf(ref))?.app;
    return owner ? { owner, name: describeRef(ref), appIn } : [];
  });
}
