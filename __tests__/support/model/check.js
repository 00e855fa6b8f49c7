// Runs a sequence against a world, and checks the design's promises from the outside: by the reports, and by what the
// world holds before and after each command.
//
// A world has `extra`, the name of the second namespace, and these methods:
//   snapshot()             the state of each object by name
//   temporaries()          the names of all else that has the release's ownership labels
//   edit, keep, remove     what someone does by hand; `edit` creates a missing object
//   freeze(app, isFrozen)  whether that worked
//   runTogether(commands, pauses)  the reports of deploys that are started at once
//   preview(command)       the diff, or { error }
//   run(command, plan)     the report, { error }, or { killed: true }
import assert from 'node:assert/strict';
import { appsOf, changed, crashes, FIRST_SOURCES, imageOf, isInner, NAMES, ownersOf } from './operations.js';

/** `seen` counts what happened, so that a search that never gets anywhere is noticed. */
export async function checkSequence(operations, world, seen = {}) {
  const model = { sources: FIRST_SOURCES, version: 0, handMade: new Map(), unkept: new Set(), isSettled: false, seen };
  Object.assign(model, { frozen: new Set(), goodValues: new Set() });
  const deploy = (more) => ({ type: 'deploy', changes: [], ...more });
  // Half of the sequences start on a running release.
  const start = operations.length % 2 ? [deploy()] : [];
  for (const operation of [...start, ...operations]) {
    if (['deploy', 'rollback', 'delete'].includes(operation.type)) await checkCommand(operation, world, model);
    else if (operation.type === 'together') await checkTogether(operation, world, model);
    else if (operation.type === 'freeze') await toggleFreeze(operation.app, world, model);
    else await byHand(operation, world, model);
  }
  for (const app of [...model.frozen]) await toggleFreeze(app, world, model);
  const report = await checkCommand(deploy({ changes: [{ name: 'extra', app: 'a' }] }), world, model);
  assert.equal(report.outcome, 'succeeded', `Promise 6: the last deploy did not converge: ${report.error?.message}`);
}

async function toggleFreeze(app, world, { frozen }) {
  const isFrozen = !frozen.delete(app);
  if ((await world.freeze(app, isFrozen)) && isFrozen) frozen.add(app);
}

/** Two apps are deployed at once. Each ends as its own report says, and the ledger has lost neither's record. */
async function checkTogether({ changes, fails, pauses, rollbackOnFailure }, world, model) {
  model.sources = changed(model.sources, changes);
  const apps = appsOf(model.sources, ++model.version, fails, world.extra);
  const commands = model.sources.apps.slice(-2).map((only) => ({ type: 'deploy', apps, only, rollbackOnFailure }));
  const before = await world.snapshot();
  const reports = await world.runTogether(commands, pauses);
  const after = await world.snapshot();
  const revisions = reports.flatMap((report) => [report.revision, report.rollback?.revision]).filter(Boolean);
  assert.equal(new Set(revisions).size, revisions.length, 'Two commands made one revision');
  for (const [index, command] of commands.entries()) {
    const report = reports[index];
    const facts = { command, before, after, diff: report, report, model, nameOf: nameIn(world) };
    noteGoodValues(facts);
    checkNothingLost(facts);
    checkFrozenLeftAlone(facts);
    if (report.outcome !== 'succeeded') continue;
    checkConverged(facts);
    const { changes: left = [] } = await world.preview(command);
    const unrecorded = left.filter(({ action }) => ['create', 'update', 'takeover'].includes(action));
    assert.deepEqual(unrecorded, [], 'Promise 6: a deploy beside another left something to do');
  }
  if (reports.filter(({ outcome }) => outcome === 'succeeded').length > 1) model.seen.together = 1;
  model.isSettled = false;
}

const nameIn =
  (world) =>
  ({ name }) =>
    name === world.extra ? 'extra' : name;

async function byHand({ type, name }, world, model) {
  const before = await world.snapshot();
  if (before[name] ? false : type !== 'edit' || (isInner(name) && !before.extra)) return;
  await world[type](name, `hand-${++model.version}`);
  model.isSettled = false;
  const after = (await world.snapshot())[name];
  if (!before[name] || (type === 'edit' && model.handMade.has(name) && !after.isMarked))
    model.handMade.set(name, after);
  if (!after) model.handMade.delete(name);
}

async function checkCommand(operation, world, model) {
  const command = { ...operation };
  if (command.type === 'deploy') {
    model.sources = changed(model.sources, command.changes);
    command.apps = appsOf(model.sources, ++model.version, command.fails, world.extra);
    if (!command.apps[command.only]) command.only = undefined;
  }
  const before = await world.snapshot();
  const diff = await world.preview(command);
  const report = await world.run(command, diff.plan);
  const after = await world.snapshot();
  const facts = {
    command,
    before,
    after,
    diff,
    report,
    model,
    nameOf: nameIn(world),
  };
  count(facts);
  checkReviewed(facts);
  checkNothingLost(facts);
  checkOthersLeftAlone(facts);
  checkFrozenLeftAlone(facts);
  checkAppRolledBack(facts);
  checkStoppedEarly(facts);
  checkTidiedUp(facts, await world.temporaries());
  noteGoodValues(facts);
  if (command.type === 'deploy' && report.outcome === 'succeeded') {
    checkConverged(facts);
    // An object that is given back keeps its namespace this once. From then on it is nobody's, and would go with it.
    const hasReleased = report.changes.some(({ action, object }) => action === 'release' && isInner(object.name));
    const left = changesOf(await world.preview(command), facts).filter(
      (each) => !(hasReleased && each === 'delete extra'),
    );
    assert.deepEqual(left, [], 'Promise 6: a deploy left something to do');
  }
  model.isSettled = command.type === 'deploy' && !command.only && report.outcome === 'succeeded' && !report.skipped;
  return report;
}

function count({ command, report, model: { seen } }) {
  const actions = [report, report.rollback].flatMap((each) => each?.changes?.map(({ action }) => action) ?? []);
  const ending = report.killed ? 'killed' : (report.outcome ?? (report.error ? 'refused' : 'succeeded'));
  const rare = [command.only && `${command.type} of an app ${ending}`, report.skipped && 'skipped', report.error?.code];
  const operations = report.operations?.map(({ type, outcome }) => `${type} ${outcome}`) ?? [];
  for (const event of [`${command.type} ${ending}`, ...actions, ...operations, ...rare])
    seen[event] = (seen[event] ?? 0) + 1;
}

const changesOf = ({ changes }, { nameOf }) =>
  changes
    .filter(({ action }) => action !== 'keep')
    .map(({ action, object }) => `${action} ${nameOf(object)}`)
    .sort();
const differs = (a, b) =>
  a?.uid !== b?.uid || a?.value !== b?.value || a?.app !== b?.app || a?.isMarked !== b?.isMarked;

/** Promise 3: what a command did is what its diff showed, and what its report says. */
function checkReviewed(facts) {
  const { command, before, after, diff, report } = facts;
  const touched = NAMES.filter((name) => differs(before[name], after[name]));
  // A diff shows the plan that a freeze would refuse.
  if (diff.error ?? report.error?.code === 'frozen') {
    assert.ok(
      report.error ?? report.killed,
      `Promise 3: the diff failed and the command did not: ${diff.error?.message}`,
    );
    return assert.deepEqual(touched, [], 'Promise 3: a command that was refused changed something');
  }
  assert.equal(report.error, undefined, `Promise 3: the diff passed and the command did not: ${report.error?.message}`);
  const planned = changesOf(diff, facts);
  if (!report.killed) {
    const reported = changesOf(report, facts);
    const isWhole = report.outcome !== 'failed';
    assert.deepEqual(
      reported,
      isWhole ? planned : reported.filter((each) => planned.includes(each)),
      'Promise 3: the report is not the diff',
    );
    const described = ({ operations }) => operations.map(({ description }) => description);
    if (isWhole) assert.deepEqual(described(report), described(diff), 'Promise 3: other operations ran');
  }
  if (report.rollback || (report.killed && command.rollbackOnFailure)) return;

  const shown = report.killed ? planned : changesOf(report, facts);
  const takenAlong = diff.changes
    .map(({ reason = '' }) => reason)
    .filter((reason) => reason.startsWith('takes along'))
    .join();
  for (const name of touched) {
    const expected = !before[name] ? ['create'] : !after[name] ? ['delete'] : ['update', 'takeover', 'release'];
    // What a delete keeps loses its marks.
    const isUnmarked = command.type === 'delete' && after[name] && before[name].value === after[name].value;
    const isShown =
      expected.some((action) => shown.includes(`${action} ${name}`)) || (!after[name] && takenAlong.includes(name));
    assert.ok(isShown || isUnmarked, `Promise 3: ${name} changed, and no step said so`);
  }
  for (const [action, name] of report.killed ? [] : shown.map((each) => each.split(' '))) {
    const isKeepMark = action === 'update' && before[name].isKept !== after[name].isKept;
    const isNamespaceOrMark = action === 'update' && name === 'extra';
    assert.ok(
      touched.includes(name) || isKeepMark || isNamespaceOrMark,
      `Promise 3: "${action} ${name}" was reported and not done`,
    );
  }
}

/** Promise 6: nothing kept is deleted, and what was made by hand is the release's only after a successful deploy. */
function checkNothingLost({ command, before, after, diff, report, model }) {
  const owners = command.type === 'deploy' ? ownersOf(model.sources) : {};
  for (const name of NAMES) {
    if (before[name]?.isKept)
      assert.equal(after[name]?.uid, before[name].uid, `Promise 6: ${name} was marked as kept, and is gone`);
    if (before[name]?.isKept && !after[name].isKept && report.outcome !== 'succeeded') model.unkept.add(name);
    const original = model.handMade.get(name);
    if (!original) continue;
    const isTakenAlong = !after[name] && !before[name].isMarked && command.pruneNamespace && isInner(name);
    const isInScope = (command.only ?? owners[name]) === owners[name] && !model.frozen.has(owners[name]);
    const isDeployed = command.type === 'rollback' || (owners[name] && isInScope);
    if (!isTakenAlong) assert.equal(after[name]?.uid, original.uid, `Promise 6: ${name} was made by hand, and is gone`);
    if (
      after[name] &&
      !after[name].isMarked &&
      before[name].isMarked &&
      !diff.changes?.some(({ action, object }) => action === 'keep' && object.name === name)
    )
      assert.equal(after[name].value, original.value, `Promise 6: ${name} was released with another value`);
    const mayHaveSucceeded = report.outcome === 'succeeded' || report.killed;
    if (isTakenAlong || (after[name].isMarked && ((isDeployed && mayHaveSucceeded) || report.rollback)))
      model.handMade.delete(name);
  }
  if (model.isSettled && report.rollback?.outcome === 'succeeded' && !command.only) {
    for (const name of NAMES.filter((each) => before[each] && !before[each].isKept))
      assert.equal(after[name]?.value, before[name].value, `Promise 6: the rollback did not restore ${name}`);
  }
}

/** Promise 7: a command for one app touches nothing that another app wrote and that is not being moved. */
function checkOthersLeftAlone({ command: { only }, before, after, model }) {
  const owners = ownersOf(model.sources);
  for (const name of only ? NAMES : []) {
    const isOthers = before[name]?.isMarked && (before[name].app ?? only) !== only && owners[name] !== only;
    // What a deleted app has left behind is anybody's.
    if (isOthers && before[`own-${before[name].app}`])
      assert.deepEqual(
        after[name],
        before[name],
        `Promise 7: a command for ${only} changed ${name} of app ${before[name].app}`,
      );
  }
}

/** Only a rollback changes a frozen app, and only a frozen app is a reason to refuse or skip. */
function checkFrozenLeftAlone({ command, before, after, report, model: { frozen } }) {
  const isHeldBack = report.error?.code === 'frozen' || report.skipped;
  assert.ok(!isHeldBack || (frozen.size > 0 && command.type !== 'rollback'), 'A command was held back with no freeze');
  for (const app of command.type === 'rollback' ? [] : frozen)
    assert.deepEqual(after[`own-${app}`], before[`own-${app}`], `App ${app} is frozen, and was changed`);
}

/** What an app's own object held when its deploy did not fail. A killed one may have got that far. */
function noteGoodValues({ command: { type, apps }, report, model }) {
  for (const [app, { objects, after }] of type === 'deploy' && !report.error ? Object.entries(apps) : [])
    if (!after && !objects.some(crashes)) model.goodValues.add(`${app} ${objects[0].data.value}`);
}

function checkAppRolledBack({ command: { type, only }, after, report, model }) {
  if (type !== 'rollback' || !only || report.outcome !== 'succeeded' || report.apps.length === 0) return;
  const { value } = after[`own-${only}`];
  assert.ok(model.goodValues.has(`${only} ${value}`), `App ${only} was rolled back to ${value}, which was never good`);
}

/** A migration or a canary that crashes has changed nothing of its app, and no rollback does either. */
function checkStoppedEarly({ command, before, after, diff, report, model }) {
  const guard = { migration: 'hook', pods: 'canary' }[command.fails];
  if (report.error ?? !diff.operations?.some(({ type }) => type === guard)) return;
  assert.notEqual(report.outcome, 'succeeded', `A crash in the ${guard} went unnoticed`);
  // A rollback still deals with the app if it has an open takeover, or an object of it has moved to another app.
  const mayBeRolledBack = command.rollbackOnFailure && (!model.isSettled || command.changes.length > 0);
  for (const name of mayBeRolledBack ? [] : ['own-a', 'web'].filter((each) => before[each]))
    assert.deepEqual(after[name], before[name], `${name} was changed although the ${guard} crashed`);
}

/** A command for the app ends with no canary and no copy. Its Job stays only to show why it has failed. */
function checkTidiedUp({ command: { type, only = 'a' }, report, model }, temporaries) {
  const hasApp = type === 'delete' ? only === 'a' : report.apps?.some(({ name }) => name === 'a');
  if (report.killed ?? report.error ?? !hasApp) return;
  const hasMigrated = report.operations.some(({ type, outcome }) => type === 'hook' && outcome === 'done');
  const mayHaveJob =
    type !== 'delete' && !hasMigrated && (report.outcome === 'failed' || model.sources.rollout || type === 'rollback');
  assert.deepEqual(
    temporaries.filter((name) => !(mayHaveJob && name === 'migrate')),
    [],
    'A command left temporary objects behind',
  );
}

function checkConverged({ command: { apps, only, pruneNamespace }, after, model, nameOf }) {
  for (const [app, { objects }] of Object.entries(apps).filter(
    ([name]) => (only ?? name) === name && !model.frozen.has(name),
  )) {
    for (const object of objects.filter(({ kind }) => kind !== 'Job')) {
      const { metadata, data } = object;
      const { value, isMarked } = after[nameOf(metadata)] ?? {};
      assert.deepEqual(
        [value, isMarked],
        [data?.value ?? imageOf(object), true],
        `Promise 6: ${nameOf(metadata)} of app ${app} is not as deployed`,
      );
    }
  }
  const owners = ownersOf(model.sources);
  const holdsAny = NAMES.some((name) => isInner(name) && after[name]);
  for (const name of only || model.frozen.size > 0
    ? []
    : NAMES.filter((each) => !owners[each] && after[each]?.isMarked))
    assert.ok(
      name === 'extra' ? !pruneNamespace || holdsAny : after[name].isKept || model.unkept.has(name),
      `Promise 6: ${name} was left behind`,
    );
}
