/** Whether the whole text fits a pattern, in which `*` stands for anything but a slash, and `**` for anything. */
export function fitsPattern(text: string, pattern: string): boolean {
  const parts = pattern.split(/(\*+)/).map((part) => {
    return part.startsWith('*') ? (part.length > 1 ? '.*' : '[^/]*') : part.replace(/\W/g, '\\$&');
  });
  return new RegExp(`^${parts.join('')}$`, 's').test(text);
}
