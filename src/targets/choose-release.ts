import { describeOwner } from '../kube/marks.js';
import type { Release } from '../release/release.js';
import { badInput, WaybillError } from '../system/errors.js';
import { some } from '../system/words.js';

export interface Wanted {
  name: string;
  namespace?: string;
  profile?: string;
}

export const fits = (wanted: Wanted) => (release: Release) =>
  (['name', 'namespace', 'profile'] as const).every((field) => (wanted[field] ?? release[field]) === release[field]);

/** The profile may be left out where there is only one. `where` names the place that was searched. */
export function chooseRelease(wanted: Wanted, known: Release[], where: string): Release {
  const { name, profile } = wanted;
  const [found, ...others] = known.filter(fits(wanted));
  if (found && others.length === 0) return found;
  if (found) {
    const profiles = [found, ...others].map((each) => each.profile).join(', ');
    throw badInput(`There are several profiles of "${name}" in ${where}. Choose one with --profile: ${profiles}.`);
  }
  const near = known.some(fits({ name })) ? known.filter(fits({ name })) : known;
  const hint = near.length > 0 ? ` There is ${some(near.map(({ owner }) => describeOwner(owner)))}.` : '';
  const what = `"${name}"${profile ? ` with profile ${profile}` : ''}`;
  const message = `There is no release ${what} in ${where}. Check the name, --namespace and --profile.${hint}`;
  throw new WaybillError('release-not-found', { message });
}
