// Kubernetes' CEL has optionals and comprehensions over two variables, and the library's has neither. So an expression
// is parsed, and then rewritten into calls of functions whose names start with an underscore.
import { parse } from '@bufbuild/cel';
import { own } from '../../system/collections.js';

export type Expr = ReturnType<typeof parse>['expr'];

const RAW_STRING = String.raw`\b[bB]?[rR](?:"""[^]*?"""|'''[^]*?'''|"[^"\n]*"|'[^'\n]*')`;
const STRING = String.raw`(?<quote>"""|'''|"|')(?:\\[^]|[^\\])*?\k<quote>`;
const QUESTION_MARK = new RegExp(String.raw`${RAW_STRING}|${STRING}|//.*|[.,[]\s*\?\s*`, 'g');
const MARK = '_optional_';

/** `a.?b` and `a[?b]` as text that the parser takes, and that still shows in its tree. */
function markOptionals(source: string): string {
  return source.replace(QUESTION_MARK, (match) => {
    const first = match.charAt(0);
    return first === '.' ? `.${MARK}` : '[,'.includes(first) ? `${first}${MARK} ? 0 : ` : match;
  });
}

/** With `_0` for the receiver and `_1` for the last argument. The arguments before it are names. */
const MACROS: Record<string, (...names: string[]) => string> = {
  'orValue/1': () => '[_0].map(_o, _o.hasValue() ? _o.value() : _1)[0]',
  'or/1': () => '[_0].map(_o, _o.hasValue() ? _o : _1)[0]',
  'optMap/2': (name) => `_listOf(_0).map(${name}, _1).first()`,
  'optFlatMap/2': (name) => `(_listOf(_0).map(${name}, _1) + [optional.none()])[0]`,
  'all/3': (...names) => `_pairs(_0).all(_p, ${withPair(names)})`,
  'exists/3': (...names) => `_pairs(_0).exists(_p, ${withPair(names)})`,
  'existsOne/3': (...names) => `_pairs(_0).exists_one(_p, ${withPair(names)})`,
  'exists_one/3': (...names) => `_pairs(_0).exists_one(_p, ${withPair(names)})`,
  'transformList/3': (...names) => `_pairs(_0).map(_p, ${withPair(names)})`,
  'transformMap/3': (...names) => `_mapOf(_pairs(_0).map(_p, [_p[0], ${withPair(names)}]))`,
};

/** `_1`, with the two names standing for the halves of the pair `_p`. */
const withPair = ([key = '', value = '']: string[]) => `[_p[0]].map(${key}, [_p[1]].map(${value}, _1)[0])[0]`;

export const qualifiedNameOf = ({ exprKind }: Expr) =>
  exprKind.case === 'identExpr' ? exprKind.value.name : undefined;

export function childrenOf({ exprKind: { case: kind, value } }: Expr): Expr[] {
  const all = (...items: (Expr | undefined)[]) => items.filter((item) => item !== undefined);
  if (kind === 'selectExpr') return all(value.operand);
  if (kind === 'callExpr') return all(value.target, ...value.args);
  if (kind === 'listExpr') return value.elements;
  if (kind === 'comprehensionExpr')
    return all(value.iterRange, value.accuInit, value.loopCondition, value.loopStep, value.result);
  if (kind !== 'structExpr') return [];
  return value.entries.flatMap(({ keyKind, value: item }) =>
    all(keyKind.case === 'mapKey' ? keyKind.value : undefined, item),
  );
}

/** Replaces each node for which `change` gives another, from the leaves up. */
function rewrite(expr: Expr, change: (expr: Expr) => Expr | undefined): Expr {
  for (const child of childrenOf(expr)) rewrite(child, change);
  expr.exprKind = (change(expr) ?? expr).exprKind;
  return expr;
}

/** An expression in which `_0`, `_1` and so on stand for others. */
function filled(template: string, ...parts: (Expr | undefined)[]): Expr {
  return rewrite(parse(template).expr, (expr) => parts[Number(/^_(\d+)$/.exec(qualifiedNameOf(expr) ?? '')?.[1])]);
}

/** The `b` of `[?b]`. */
function unmarked({ exprKind }: Expr): Expr | undefined {
  const [condition, , content] = exprKind.case === 'callExpr' ? exprKind.value.args : [];
  return condition && qualifiedNameOf(condition) === MARK ? content : undefined;
}

function expand(expr: Expr): Expr | undefined {
  const { case: kind, value } = expr.exprKind;
  if (qualifiedNameOf(expr) === 'authorizer') return filled('_authorizer()');
  if (kind === 'selectExpr') {
    const name = value.testOnly ? '_has' : value.field.startsWith(MARK) ? '_selectOptional' : '_select';
    return filled(`${name}(_0, ${JSON.stringify(value.field.replace(MARK, ''))})`, value.operand);
  }
  if (kind === 'listExpr' && value.elements.some(unmarked)) {
    const lists = value.elements.map((each, index) => (unmarked(each) ? `_listOf(_${index})` : `[_${index}]`));
    return filled(lists.join(' + '), ...value.elements.map((each) => unmarked(each) ?? each));
  }
  if (kind !== 'callExpr') return undefined;
  const { function: name, target, args } = value;
  const last = args.at(-1);
  if (name === '_[_]' && last)
    return filled(unmarked(last) ? '_selectOptional(_0, _1)' : '_select(_0, _1)', args[0], unmarked(last) ?? last);
  if (target && asksAuthorizer(target)) return target;
  const macro = target && own(MACROS, `${name}/${args.length}`);
  const names = args.slice(0, -1).map(qualifiedNameOf);
  return macro && names.every((each) => each !== undefined) ? filled(macro(...names), target, last) : undefined;
}

const asksAuthorizer = (expr: Expr): boolean =>
  expr.exprKind.case === 'callExpr' &&
  (expr.exprKind.value.function === '_authorizer' ||
    (expr.exprKind.value.function === '_select' && expr.exprKind.value.args.slice(0, 1).some(asksAuthorizer)));

export const parseExpression = (source: string): Expr => rewrite(parse(markOptionals(source)).expr, expand);
