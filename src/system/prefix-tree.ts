import { cached } from './collections.js';

interface Node<T> {
  /** The text between its parent and itself. */
  edge: string;
  /** Of the key that ends here. */
  value?: T;
  /** By the first character of their edge. */
  children?: Map<number, Node<T>>;
}

/** A radix tree. Looking for all its keys at one place of a text costs the same however many there are. */
export class PrefixTree<T> {
  private readonly root: Node<T> = { edge: '' };

  get isEmpty(): boolean {
    return this.root.children === undefined;
  }

  update(key: string, change: (value: T | undefined) => T): void {
    let node = this.root;
    for (let at = 0; at < key.length; at += node.edge.length) {
      node.children ??= new Map();
      node = cached(node.children, key.charCodeAt(at), () => ({ edge: key.slice(at) }));
      if (key.startsWith(node.edge, at)) continue;
      let shared = 1;
      while (node.edge.charCodeAt(shared) === key.charCodeAt(at + shared)) shared++;
      const rest = { ...node, edge: node.edge.slice(shared) };
      Object.assign(node, {
        edge: node.edge.slice(0, shared),
        value: undefined,
        children: new Map([[rest.edge.charCodeAt(0), rest]]),
      });
    }
    node.value = change(node.value);
  }

  /** Where the longest key ends that starts at `start` and has a value that `counts`. */
  longestAt(text: string, start: number, counts: (value: T) => boolean): number | undefined {
    let end: number | undefined;
    for (let [node, at] = [this.root, start]; ;) {
      const child = node.children?.get(text.charCodeAt(at));
      if (!child || !text.startsWith(child.edge, at)) return end;
      node = child;
      at += child.edge.length;
      if (child.value !== undefined && counts(child.value)) end = at;
    }
  }
}
