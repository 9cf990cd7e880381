/**
 * The strongly connected components of a graph, each after all those it leads to (Tarjan's algorithm).
 * It keeps a stack of its own, as a chain of references may be longer than the call stack.
 */
export function components<Node>(starts: Iterable<Node>, successors: (node: Node) => Node[]): Node[][] {
  const found: Node[][] = [];
  /** A node's place in `open`, or Infinity once its component is complete. */
  const places = new Map<Node, number>();
  const open: Node[] = [];
  const path = [{ place: -1, lowest: -1, todo: [...starts].reverse() }];
  for (let step = path.at(-1); step; step = path.at(-1)) {
    const next = step.todo.pop();
    if (next === undefined) {
      path.pop();
      const parent = path.at(-1);
      if (!parent) break;
      if (step.lowest < step.place) parent.lowest = Math.min(parent.lowest, step.lowest);
      else {
        const component = open.splice(step.place);
        for (const node of component) places.set(node, Infinity);
        found.push(component);
      }
    } else if (places.has(next)) step.lowest = Math.min(step.lowest, places.get(next) ?? Infinity);
    else {
      const place = open.push(next) - 1;
      places.set(next, place);
      path.push({ place, lowest: place, todo: successors(next).toReversed() });
    }
  }
  return found;
}
