import { unmetBy } from '../../kube/labels.js';
import { at, numberAt, objectAt, objectsAt } from '../../system/json.js';
import { LABEL_KEY, PERCENTAGE } from './formats.js';
import { valuesFitOperator } from './pods.js';
import {
  among,
  atLeastOne,
  atMostOne,
  between,
  forbidden,
  isSet,
  notNegative,
  required,
  shaped,
  textAt,
  when,
  within,
  type Rule,
  type Rules,
} from './rule.js';

const FIELDS = [
  { name: 'minute', least: 0, most: 59, words: [] },
  { name: 'hour', least: 0, most: 23, words: [] },
  { name: 'day of the month', least: 1, most: 31, words: [] },
  { name: 'month', least: 1, most: 12, words: 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ') },
  { name: 'day of the week', least: 0, most: 6, words: 'sun mon tue wed thu fri sat'.split(' ') },
];

const SHORTHAND =
  /^@(yearly|annually|monthly|weekly|daily|midnight|hourly|every [+-]?(0|((\d+\.?\d*|\.\d+)([nuµμm]?s|m|h))+))$/;

/** What is wrong with a schedule, if anything. */
function scheduleFault(schedule: string): string | undefined {
  const text = schedule.replace(/^(CRON_)?TZ=\S* +/, '');
  if (text.startsWith('@'))
    return SHORTHAND.test(text) ? undefined : 'Use @hourly, @daily, @weekly, @monthly, @yearly or five fields.';
  const parts = text.trim().split(/\s+/);
  if (parts.length !== FIELDS.length) return `Give five fields: ${FIELDS.map(({ name }) => name).join(', ')}.`;
  const wrong = FIELDS.find((field, index) =>
    parts[index]?.split(',').some((range) => range && !isRange(range, field)),
  );
  return wrong && `The ${wrong.name} must be *, or numbers and rising ranges from ${wrong.least} to ${wrong.most}.`;
}

function isRange(range: string, { least, most, words }: (typeof FIELDS)[number]): boolean {
  const [span = '', step = '1', ...more] = range.split('/');
  if (more.length > 0 || !/^\+?0*[1-9]\d*$/.test(step)) return false;
  const ends = span.split('-');
  if (ends[0] === '*' || ends[0] === '?') return true;
  const [from = NaN, to = from] = ends.map((end) => {
    const position = words.indexOf(end.toLowerCase());
    return position >= 0 ? position + least : /^\+?\d+$/.test(end) ? Number(end) : NaN;
  });
  return ends.length <= 2 && least <= from && from <= to && to <= most;
}

const selectsItsPods: Rule = (spec, report) => {
  const selector = objectAt(spec, 'selector');
  if (!selector || !objectAt(spec, 'template')) return;
  const [unmet] = unmetBy(objectAt(spec, 'template', 'metadata', 'labels') ?? {}, selector);
  if (unmet !== undefined)
    report(['selector'], `does not match the labels of its pod template, in "${unmet}". Make them agree.`);
  const isEmpty =
    Object.keys(objectAt(selector, 'matchLabels') ?? {}).length + objectsAt(selector, 'matchExpressions').length === 0;
  if (isEmpty) report(['selector'], "is empty. List some of the pod template's labels under matchLabels.");
};

const podSpec = (...rules: Rule[]) =>
  when(
    (spec) => objectAt(spec, 'template'),
    within(
      ['template'],
      required('spec'),
      when((template) => template.spec, within(['spec'], ...rules)),
    ),
  );

const restarts =
  (...allowed: string[]): Rule =>
  ({ restartPolicy }, report) => {
    const policy = isSet(restartPolicy) ? textAt(restartPolicy) : 'Always';
    if (policy && !allowed.includes(policy)) report(['restartPolicy'], `must be ${allowed.join(' or ')} in this kind.`);
  };

const controller = [
  selectsItsPods,
  notNegative('replicas', 'minReadySeconds'),
  podSpec(restarts('Always'), forbidden('in pods that keep running', 'activeDeadlineSeconds')),
];

const amounts = (...fields: string[]) => [notNegative(...fields), shaped(PERCENTAGE, ...fields)];

const makesProgress: Rule = ({ maxSurge, maxUnavailable }, report) => {
  if ([maxSurge, maxUnavailable].every((amount) => amount === 0 || amount === '0%'))
    report(['maxUnavailable'], 'cannot be 0 while maxSurge is 0. Raise one of them.');
};

const validSchedule: Rule = (spec, report) => {
  const schedule = textAt(spec, 'schedule');
  const fault = schedule && scheduleFault(schedule);
  if (fault) report(['schedule'], `is not a cron schedule. ${fault}`);
};

const replicaRange: Rule = (spec, report) => {
  if ((numberAt(spec, 'maxReplicas') ?? Infinity) < Math.max(1, numberAt(spec, 'minReplicas') ?? 1))
    report(['maxReplicas'], 'must be at least 1, and no less than minReplicas.');
};

const METRIC_SOURCES = {
  Resource: 'resource',
  ContainerResource: 'containerResource',
  Pods: 'pods',
  Object: 'object',
  External: 'external',
};

export const WORKLOAD_RULES: Rules = {
  ...Object.fromEntries(
    [
      'apps.v1.Deployment',
      'apps.v1.StatefulSet',
      'apps.v1.DaemonSet',
      'apps.v1.ReplicaSet',
      'batch.v1.Job',
      'batch.v1.CronJob',
      'batch.v1.JobTemplateSpec',
      'autoscaling.v1.HorizontalPodAutoscaler',
      'autoscaling.v2.HorizontalPodAutoscaler',
    ].map((type) => [type, [required('spec')]]),
  ),
  'apps.v1.DeploymentSpec': [...controller, notNegative('revisionHistoryLimit', 'progressDeadlineSeconds')],
  'apps.v1.StatefulSetSpec': controller,
  'apps.v1.DaemonSetSpec': [...controller, notNegative('revisionHistoryLimit')],
  'apps.v1.ReplicaSetSpec': controller,
  'apps.v1.DeploymentStrategy': [
    when(({ type }) => type === 'Recreate', forbidden('with type: Recreate', 'rollingUpdate')),
  ],
  'apps.v1.StatefulSetUpdateStrategy': [
    when(({ type }) => type === 'OnDelete', forbidden('with type: OnDelete', 'rollingUpdate')),
  ],
  'apps.v1.RollingUpdateDeployment': [...amounts('maxSurge', 'maxUnavailable'), makesProgress],
  'apps.v1.DaemonSetUpdateStrategy': [
    when(({ type }) => type !== 'OnDelete', within(['rollingUpdate'], ...amounts('maxSurge', 'maxUnavailable'))),
  ],
  'apps.v1.RollingUpdateStatefulSetStrategy': [notNegative('partition')],
  'apps.v1.StatefulSetPersistentVolumeClaimRetentionPolicy': [
    among('whenDeleted', 'Retain', 'Delete'),
    among('whenScaled', 'Retain', 'Delete'),
  ],
  'batch.v1.JobSpec': [
    notNegative('parallelism', 'completions', 'backoffLimit', 'activeDeadlineSeconds', 'ttlSecondsAfterFinished'),
    podSpec(restarts('Never', 'OnFailure')),
  ],
  'batch.v1.CronJobSpec': [
    validSchedule,
    notNegative('startingDeadlineSeconds', 'successfulJobsHistoryLimit', 'failedJobsHistoryLimit'),
  ],
  'meta.v1.LabelSelectorRequirement': [
    shaped(LABEL_KEY, 'key'),
    among('operator', 'In', 'NotIn', 'Exists', 'DoesNotExist'),
    ...valuesFitOperator,
  ],
  'policy.v1.PodDisruptionBudgetSpec': [
    atMostOne('minAvailable', 'maxUnavailable'),
    ...amounts('minAvailable', 'maxUnavailable'),
  ],
  'autoscaling.v1.HorizontalPodAutoscalerSpec': [replicaRange, notNegative('minReplicas')],
  'autoscaling.v2.HorizontalPodAutoscalerSpec': [replicaRange, notNegative('minReplicas')],
  'autoscaling.v2.MetricSpec': [
    among('type', ...Object.keys(METRIC_SOURCES)),
    ...Object.entries(METRIC_SOURCES).map(([type, field]) =>
      when((metric) => at(metric, 'type') === type, required(field)),
    ),
  ],
  'autoscaling.v2.MetricTarget': [
    among('type', 'Utilization', 'Value', 'AverageValue'),
    atLeastOne('averageUtilization', 'averageValue', 'value'),
    between(1, Infinity, 'averageUtilization'),
  ],
  'autoscaling.v2.HPAScalingRules': [
    among('selectPolicy', 'Max', 'Min', 'Disabled'),
    between(0, 3600, 'stabilizationWindowSeconds'),
  ],
  'autoscaling.v2.HPAScalingPolicy': [
    among('type', 'Pods', 'Percent'),
    between(1, Infinity, 'value'),
    between(1, 1800, 'periodSeconds'),
  ],
};
