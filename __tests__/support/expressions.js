import { deployment } from './objects.js';

/** The object that the expressions are about. */
export function subject(name) {
  const object = deployment(
    name,
    'ghcr.io/org/web:1.2',
    {},
    { labels: { team: 'cart', 'app.kubernetes.io/name': 'web' } },
  );
  Object.assign(object.spec.template.spec, { hostNetwork: false, nodeSelector: {}, tolerations: null });
  Object.assign(object.spec.template.spec.containers[0], {
    ports: [{ containerPort: 80 }, { containerPort: 443 }],
    resources: { limits: { cpu: 0.5, memory: '1.5Gi' } },
    securityContext: { privileged: false },
  });
  return object;
}

const lines = (text) => text.trim().split(/\s*\n\s*/);

/** By their verdict. `pod` and `main` are variables of the policy. */
export const EXPRESSIONS = {
  true: lines(String.raw`
    object.metadata.labels.team == 'cart'
    object.metadata.labels['app.kubernetes.io/name'] == "web"
    'team' in object.metadata.labels
    object.metadata.namespace == request.namespace
    request.operation == 'CREATE' && request.kind.kind == 'Deployment' && request.resource.resource == 'deployments'
    oldObject == null
    namespaceObject.metadata.name == object.metadata.namespace
    object.spec.replicas == 1 && object.spec.strategy.type == 'RollingUpdate'
    object.spec.replicas < 1.5
    type(object.spec.replicas) == int
    variables.main.imagePullPolicy == 'IfNotPresent'
    variables.main.resources.limits.cpu == '500m' && variables.main.resources.limits.memory == '1536Mi'
    variables.main.ports.all(p, p.protocol == 'TCP')
    has(variables.main.securityContext.privileged) && has(variables.pod.securityContext)
    variables.main.ports.exists_one(p, p.containerPort > 100)
    variables.main.ports.map(p, p.containerPort).sum() == 523
    variables.main.ports.map(p, p.containerPort > 80, p.containerPort) == [443]
    object.metadata.labels.all(key, key.size() > 3)
    object.metadata.labels.exists(key, value, key == 'team' && value == 'cart')
    [10, 20].all(i, v, v == (i + 1) * 10)
    [10, 20].transformList(i, v, v + i) == [10, 21]
    object.spec.missing == 1 || true
    !(object.spec.missing == 1 && false)
    [1, 2].exists(n, n == 2 || object.spec.missing)
    object.?spec.?missing.?deeper.orValue(7) == 7
    object.?spec.replicas.orValue(7) == 1
    object.metadata.labels[?'owner'].or(optional.of('none')).value() == 'none'
    !variables.main.ports[?5].hasValue()
    object.metadata.?name.optMap(n, n.size() > 0).orValue(false)
    [?optional.none(), ?optional.of(1)] == [1]
    optional.ofNonZeroValue('') == optional.none()
    'a.?b [?c'.size() == 8
    (true ? [1] : [2])[0] == 1
    variables.main.image.split(':')[1] == '1.2'
    variables.main.image.matches('^ghcr\\.io/')
    'ABC'.matches('(?i)^abc$') && 'é'.matches('^\\pL$') && 'a1'.matches('^[[:alnum:]]+$')
    'a1b22'.find('[0-9]+') == '1' && 'a1b22'.findAll('[0-9]+') == ['1', '22'] && 'a1b22'.findAll('[0-9]+', 1) == ['1']
    ' Ab '.trim().lowerAscii().replace('a', 'x') == 'xb'
    'hello'.substring(1, 3) == 'el' && 'hello'.indexOf('l') == 2 && 'hello'.lastIndexOf('l') == 3 && 'hello'.charAt(1) == 'e'
    ['a', 'b'].join('-') == 'a-b'
    '%s has %d'.format(['a', 2]) == 'a has 2'
    strings.quote('a') == '"a"'
    size('héé') == 3
    int('42') + int(2.9) == 44 && string(1.5) == '1.5' && double(1) == 1.0
    7 / 2 == 3 && -7 % 2 == -1
    [1, 2, 2].isSorted() && [3, 1].min() == 1 && ['a', 'b'].max() == 'b' && [1, 2, 1].lastIndexOf(1) == 2 && [1].indexOf(5) == -1
    sets.contains([1, 2], [2]) && sets.intersects([1], [1, 3]) && sets.equivalent([1, 1], [1])
    quantity(variables.main.resources.limits.memory).isGreaterThan(quantity('1.5G'))
    quantity('1Gi') == quantity('1024Mi') && quantity('200m').compareTo(quantity('0.2')) == 0
    quantity('50k').add(20).sub(quantity('20')).asInteger() == 50000
    quantity('1.5').asApproximateFloat() == 1.5 && !quantity('1.5').isInteger() && sign(quantity('-1')) == -1
    isQuantity('1e3') && !isQuantity('1GB')
    url('https://example.com:443/a b?k=1&k=2').getPort() == '443' && url('https://example.com/a b').getEscapedPath() == '/a%20b'
    url('https://[::1]:80/?k=1&k=2').getHostname() == '::1' && url('/p?k=1&k=2').getQuery() == {'k': ['1', '2']}
    isURL('/path') && !isURL('example.com') && url('HTTP://a').getScheme() == 'http'
    cidr('10.0.0.0/8').containsIP('10.1.2.3') && cidr('10.0.0.0/8').containsCIDR('10.1.0.0/16') && cidr('::1/128').prefixLength() == 128
    ip('::1').isLoopback() && ip('10.0.0.1').family() == 4 && ip('10.0.0.1').isGlobalUnicast() && string(ip('::01')) == '::1'
    isIP('1.2.3.4') && !isIP('01.2.3.4') && !isIP('::ffff:1.2.3.4') && !isCIDR('1.2.3.4/33') && !ip.isCanonical('::01')
    duration('90s') > duration('1m') && timestamp('2030-01-01T00:00:00Z') + duration('1h') == timestamp('2030-01-01T01:00:00Z')
    true || authorizer.group('').resource('pods').check('create').allowed()
  `),
  false: lines(String.raw`
    has(variables.pod.hostNetwork)
    has(variables.pod.nodeSelector) || has(variables.pod.tolerations)
    has(object.metadata.annotations)
    variables.main.image.endsWith(':latest')
    variables.main.ports.all(p, p.containerPort < 100)
    variables.main.ports.exists_one(p, p.containerPort > 1)
    [1, 2].all(n, n == 1 && object.spec.missing)
    object.spec.replicas == '1'
    object.spec.replicas in [2, 3]
    'a\nb'.matches('^b$')
    quantity('100m').isGreaterThan(quantity('1'))
    cidr('10.0.0.0/8').containsIP('::1')
    object.metadata.?annotations.hasValue()
    has(object.metadata.name.first) || object.metadata.name.?first.hasValue()
  `),
  error: lines(String.raw`
    object.spec.missing == 1
    has(object.spec.missing.deeper)
    variables.pod.hostNetwork == false
    object.metadata.labels['owner'] == 'a'
    variables.main.ports[2].containerPort == 1
    object.spec.replicas > 'a'
    object.spec.replicas + 0.5 > 1.0
    object.spec.replicas / 0 == 1
    9223372036854775807 + object.spec.replicas > 0
    quantity(object.kind).isInteger()
    quantity('1.5').asInteger() == 1
    object.?missing.value() == 1
    [1, 2].all(n, n == 1 || object.spec.missing)
    variables.broken == 1
    oldObject.spec.replicas == 1
    int(object.metadata.name) == 1
  `),
};
