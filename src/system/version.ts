/** A test holds this equal to the version in package.json. */
export const VERSION = '1.0.0';
