// The one definition of what counts as a credential.

/** Each is matched against the end of a name, once its words are in lower case and joined by underscores. */
const CREDENTIAL_ENDINGS = [
  /(password|passwd|passphrase|token|secret|credentials?)$/,
  /(^|_)(pass|pw|creds)$|_pwd$/,
  /(secret|access|api|private|signing|encryption|master|license)_?key(_base)?$/,
];

/** Outside a secret file these are mostly something else, as in `tolerations[0].key`. */
const WORDS_IN_A_SECRET = /pass|secret|token|key|auth/;

/** Whether a variable, a value or a setting is named like a credential. */
export function isCredentialName(name: string, { inSecret = false } = {}): boolean {
  const words = name
    .replace(/([a-z\d])([A-Z])/g, '$1_$2')
    .toLowerCase()
    .split(/[^a-z]+/)
    .filter(Boolean)
    .join('_');
  if (inSecret && WORDS_IN_A_SECRET.test(words)) return true;
  // A chart's `existingSecret` is the name of a Secret. A variable such as EXISTING_DB_PASSWORD is not.
  return !/[Ee]xisting/.test(name) && CREDENTIAL_ENDINGS.some((pattern) => pattern.test(words));
}

/** A placeholder, a variable or a blank that stands for the password. */
const STAND_IN = /\$[({]|\{\{|%24%7B|:(\$[A-Z_]+|%[sv]|<.*>|\*+|\(hidden.*)@$/;

/** The passwords of the URLs in a text, each with where it starts and with its whole `user:password@`. */
export function passwordsInUrls(text: string): { index: number; password: string; login: string }[] {
  return [...text.matchAll(/:\/\/(([^\s/:"']{0,256}):([^\s/]{1,1024})@)/g)].flatMap((match) => {
    const [whole, login = '', , password = ''] = match;
    // In `http://host:80?to=a@b` it is a port.
    const isPort = /^\d+[?#"',;]/.test(password);
    const index = match.index + whole.length - password.length - 1;
    return isPort || STAND_IN.test(login) ? [] : { index, password, login };
  });
}

/** Whether a text is too long and odd to be an ordinary word or name. */
export const isDistinctive = (text: string) => text.length >= (/^[a-z.-]+$/.test(text) ? 16 : 8);

/** As in `CREATE_SECRET=true`. */
const IS_A_SWITCH = /^(true|false|yes|no|on|off|[01]?)$/i;

/** What is secret of a named value: all of a credential, and the password of any URL. */
export function credentialsIn(name: string, value: string): string[] {
  const inUrls = passwordsInUrls(value).flatMap(({ login, password }) =>
    isDistinctive(password) ? [login, password] : login,
  );
  return isCredentialName(name) && !IS_A_SWITCH.test(value) ? [value, ...inUrls] : inUrls;
}
