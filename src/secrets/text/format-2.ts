// How bundles of format 2 are filled: JSON and YAML are escaped, and a value goes into all other text as it is.
import {
  hasCollection,
  hasStructuredName,
  looksLikeYaml,
  parseEmbedded,
  splitScalars,
  unreadable,
} from './embedded.js';
import { splitText, type IsKnown, type Part } from './parts.js';

const UNSTRUCTURED_NAME = /\.(env|ini|cnf|properties|toml|sh|sql|xml|txt)$/i;
const BASE64_IN_LINES = /^[A-Za-z0-9+/][A-Za-z0-9+/=\n]{15,}$/;

/** `name` is that of the text's key or file. */
export function format2Parts(text: string, name: string, isKnown: IsKnown): Part[] | undefined {
  const ofDecoded = (decoded: string, isWhole: boolean) => format2Parts(decoded, isWhole ? name : '', isKnown);
  const flat = splitText(text, isKnown, ofDecoded, BASE64_IN_LINES);
  if (!flat || flat.length === 1 || UNSTRUCTURED_NAME.test(name)) return flat;
  const documents = parseEmbedded(text);
  const isDeclared = hasStructuredName(name) || /^\s*(\[\s*)?\{\s*"/.test(text);
  if (!documents && isDeclared) throw unreadable();
  if (!documents?.some(isDeclared ? hasCollection : looksLikeYaml)) return flat;
  const isSure = isDeclared || text.includes('\n') || /^[[{]/.test(text);
  return splitScalars(text, documents, ({ value, key, needsNoQuotes }) => {
    const parts = format2Parts(value, key, isKnown);
    return parts && [{ encoding: needsNoQuotes ? (isSure ? 'plain' : 'bare') : 'quoted', parts }];
  });
}
