import { k0sStage } from './k0s-stage.js';
import { SSH_PROGRAMS } from './sshd.js';
import { Stage } from './stage.js';

/** Each Kubernetes deployer, with its options, its programs, and where its tool's own record shows. */
export const DEPLOYERS = [
  ['apply', {}, [], undefined],
  ['helm', {}, ['helm'], 'secrets?labelSelector=owner%3Dhelm'],
  ['helm', {}, ['helm3'], 'secrets?labelSelector=owner%3Dhelm'],
  ['kubectl', {}, [], undefined],
  ['kubectl', { serverSide: true }, [], undefined],
  ['kpt', {}, ['kpt'], 'resourcegroups'],
  ['kapp', {}, ['kapp'], 'configmaps?labelSelector=kapp.k14s.io/is-app'],
  ['k0s', {}, SSH_PROGRAMS, undefined],
].map(([name, options, programs, record]) => ({
  ...{ name, options, programs, record },
  title: `${programs[0] === 'helm3' ? 'helm3' : name} ${JSON.stringify(options)}`,
  /** A stage on which every app has this deployer. */
  async newStage() {
    if (name === 'k0s') {
      const { stage, to } = await k0sStage();
      return Object.assign(stage, { targetArgs: to });
    }
    const stage = programs[0] ? new Stage().prefer(programs[0]) : new Stage();
    return Object.assign(stage, { everyApp: { deploy: { [name]: options } } });
  },
}));

const firstOf = (names) =>
  DEPLOYERS.filter(
    (each) =>
      process.env.VARIANTS || (names.includes(each.name) && DEPLOYERS.find(({ name }) => name === each.name) === each),
  );

/** For tests of how a tool is run and stopped, where one version and mode of each is enough. `VARIANTS=1` takes all. */
export const ONE_PER_TOOL = firstOf(DEPLOYERS.map(({ name }) => name));

/** For tests of other features: Waybill's own deployer, and one that is a tool. `VARIANTS=1` takes all. */
export const MAIN_DEPLOYERS = firstOf(['apply', 'helm']);
