// Made by "npm run generate" from package.json.
export const VERSION = '1.1.0';
