import { variabilityOf } from '../../src/render/helm/variability.js';

const ofTemplate = (text) => variabilityOf(new Map([['chart/templates/a.yaml', { text }]]), []);

test.each([
  '{{ randAlphaNum 8 }}',
  '{{ $ca := genCA "x" 365 }}',
  '{{ genSignedCertWithKey "x" nil nil 365 $ca $key }}',
  '{{ htpasswd "a" "b" }}',
  '{{now|unixEpoch}}',
  '{{ date "2006" .Values.unset }}',
  '{{ range (keys .Values.map) }}',
  '{{ printf "}}%s" (uuidv4) }}',
  '{{ printf "%c%s" \'"\' (now) }}',
  '{{ tpl "{{ now }}" . }}',
  '{{- $x := list\n  1 | shuffle }}',
])('%j may be random', (text) => {
  expect(ofTemplate(text)).toEqual({ isRandom: true, testsPhase: false });
});

test.each([
  '{{ if .Release.IsUpgrade }}',
  '{{ with .Release }}{{ .Name }}{{ end }}',
  '{{ toYaml $.Release }}',
  '{{ index . "Release" "IsInstall" }}',
])('%j may tell an install from an upgrade', (text) => {
  expect(ofTemplate(text)).toEqual({ isRandom: false, testsPhase: true });
});

test.each([
  'name: {{ .Release.Name }}-{{ $.Release.Namespace }}',
  '# The keys are random now\nvalues: {{ .Values.keys | toJson }}',
  '{{/* randAlphaNum and .Release.IsInstall were used here */}}',
  '{{ required "set the date in the values" $values }}',
])('%j renders the same every time', (text) => {
  expect(ofTemplate(text)).toEqual({ isRandom: false, testsPhase: false });
});

test('a value or a file can be a template too', () => {
  expect(variabilityOf(new Map(), ['a: "{{ printf \\"%s\\" now }}"', '{{ .Release.IsInstall }}'])).toEqual({
    isRandom: true,
    testsPhase: true,
  });
});
