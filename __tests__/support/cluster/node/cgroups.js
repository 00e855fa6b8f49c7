// The control group that holds a node's programs and pods.
import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import path from 'node:path';
import { eventually } from '../../servers.js';

const ROOT = '/sys/fs/cgroup';
/** About as many programs as the tests run at once. */
const PRIORITY = 20;
const read = (...parts) => readFileSync(path.join(ROOT, ...parts), 'utf8').trim();
const isVersion2 = () => existsSync(path.join(ROOT, 'cgroup.controllers'));

const foldersIn = (folder) =>
  readdirSync(folder, { withFileTypes: true }).flatMap((each) =>
    each.isDirectory() ? path.join(folder, each.name) : [],
  );

/** Version 1 has a hierarchy for each controller. */
const hierarchies = () => (isVersion2() ? [ROOT] : foldersIn(ROOT));

export function createCgroup(name) {
  if (isVersion2()) {
    // A group has only the controllers that its parent hands down, and the kubelet insists on these.
    const needed = read('cgroup.controllers').match(/\b(cpu|cpuset|memory|hugetlb|pids)\b/g);
    writeFileSync(path.join(ROOT, 'cgroup.subtree_control'), needed.map((each) => `+${each}`).join(' '));
  }
  for (const hierarchy of hierarchies()) mkdirSync(path.join(hierarchy, name));
  for (const file of isVersion2() ? [] : ['cpuset.cpus', 'cpuset.mems'])
    writeFileSync(path.join(ROOT, 'cpuset', name, file), read('cpuset', file));
}

/**
 * Moves this process, and so all that it starts, into the group, which gets the processors before the tests do. Linux
 * may otherwise give the whole cluster the share of one Helm, and a pod's crash then shows only after its window.
 */
export function joinWithPriority(name) {
  const [folder, file, usual] = isVersion2()
    ? [path.join(ROOT, name), 'cpu.weight', 100]
    : [path.join(ROOT, 'cpu', name), 'cpu.shares', 1024];
  writeFileSync(path.join(folder, file), String(usual * PRIORITY));
  // In version 2, a group that hands controllers down to the pods cannot have processes itself.
  mkdirSync(path.join(folder, 'programs'));
  writeFileSync(path.join(folder, 'programs/cgroup.procs'), String(process.pid));
}

/** A group can go only when its last process has, which takes a moment. */
export async function removeCgroup(name) {
  const remove = (folder) => {
    foldersIn(folder).forEach(remove);
    rmdirSync(folder);
  };
  await eventually(() => {
    for (const folder of hierarchies().map((each) => path.join(each, name))) if (existsSync(folder)) remove(folder);
    return true;
  });
}
