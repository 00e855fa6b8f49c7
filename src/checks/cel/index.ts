// CEL as an API server evaluates it in a policy.
import { celEnv, celFunc, isCelError, plan, type CelResult, type CelValue } from '@bufbuild/cel';
import { strings } from '@bufbuild/cel/ext';
import { ADDRESS_FUNCTIONS } from './addresses.js';
import { FIELD_FUNCTIONS } from './fields.js';
import { LIST_FUNCTIONS } from './lists.js';
import { QUANTITY_FUNCTIONS } from './quantities.js';
import { childrenOf, qualifiedNameOf, parseExpression, type Expr } from './syntax.js';
import { TEXT_FUNCTIONS } from './text.js';
import { DYN } from './values.js';

export type CelInputs = Record<
  'object' | 'oldObject' | 'params' | 'request' | 'namespaceObject' | 'variables',
  CelValue
>;
export type Expression = (inputs: CelInputs) => CelResult;

const INPUTS = ['object', 'oldObject', 'params', 'request', 'namespaceObject', 'variables'];
const TYPES = ['bool', 'bytes', 'double', 'int', 'list', 'map', 'null_type', 'string', 'type', 'uint'];

const UNKNOWN = 'only the cluster knows ';

/** For what an expression asks, and a render cannot know. Where the answer does not matter, CEL drops the error. */
export function unknown(what: string): never {
  throw new Error(UNKNOWN + what);
}

/** The message of `unknown`, if that is among the reasons for an error. */
export function unknownIn(error: unknown): string | undefined {
  if (!isCelError(error)) return undefined;
  return error.message.startsWith(UNKNOWN) ? error.message : [error.cause].flat().map(unknownIn).find(Boolean);
}

const environment = celEnv({
  funcs: [
    ...[strings, FIELD_FUNCTIONS, LIST_FUNCTIONS, QUANTITY_FUNCTIONS, TEXT_FUNCTIONS, ADDRESS_FUNCTIONS].flat(),
    celFunc('_authorizer', [], DYN, () => unknown('what the authorizer allows')),
  ],
});

/** Throws if the text is no expression, or names a function or variable that there is not. */
export function compile(source: string): Expression {
  const expr = parseExpression(source);
  assertKnown(expr, [...INPUTS, ...TYPES]);
  return plan(environment, expr);
}

/** The library would say so only on reaching the name, and not at all where CEL drops errors. */
function assertKnown(expr: Expr, variables: string[]): void {
  const { case: kind, value } = expr.exprKind;
  let children = childrenOf(expr);
  if (kind === 'identExpr' && !variables.includes(value.name))
    throw new Error(`Waybill knows no variable "${value.name}"`);
  if (kind === 'callExpr' && /^[a-z]/i.test(value.function)) {
    const prefix = value.target && qualifiedNameOf(value.target);
    const qualified = `${prefix ?? ''}.${value.function}`;
    const isVariable = prefix === undefined || variables.includes(prefix);
    if (environment.funcs.find(qualified)) children = value.args;
    else if (!isOverloaded(value.function, value.target !== undefined, value.args.length))
      throw new Error(`Waybill knows no function ${isVariable ? value.function : qualified}() with these arguments`);
  }
  const inner = kind === 'comprehensionExpr' ? [...variables, value.iterVar, value.accuVar] : variables;
  for (const child of children) assertKnown(child, inner);
}

function isOverloaded(name: string, isMethod: boolean, count: number): boolean {
  const overloads = [...(environment.funcs.find(name) ?? [])];
  return overloads.some((each) => (each.target !== undefined) === isMethod && each.arguments.length === count);
}
