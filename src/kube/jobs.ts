import { at } from '../system/json.js';
import { groupKind, type KubeObject, type ObjectRef } from './object.js';

export const isJob = (ref: Pick<ObjectRef, 'apiVersion' | 'kind'>) => groupKind(ref) === 'Job.batch';

/** Whether the cluster deletes an object some time after it has finished. Some custom kinds have copied this from Jobs. */
export const removesItself = (object: KubeObject) =>
  (at(object, 'spec', 'ttlSecondsAfterFinished') ?? undefined) !== undefined;
