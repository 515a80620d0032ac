import {
  type ASTNode,
  type DocumentNode,
  type ExecutableDefinitionNode,
  type FragmentDefinitionNode,
  Kind,
  type OperationDefinitionNode,
  visit,
} from 'graphql';
import { sum } from '../../../diagnostics/collections';

/** What one operation or fragment holds, with its spreads not followed. */
export interface DefinitionAnalysis {
  readonly node: ExecutableDefinitionNode;
  readonly fields: { readonly key: string; readonly name: string; readonly argumentLength: number }[];
  readonly spreads: string[];
  inlineFragments: number;
}

/** What an operation holds once its fragments are spread. */
export interface OperationAnalysis {
  readonly fragments: Record<string, FragmentDefinitionNode>;
  /** The operation and the fragments that it reaches, and nothing else. */
  readonly document: DocumentNode;
  /** Its fields and spreads. */
  readonly size: number;
  readonly hasIntrospection: boolean;
}

export function textLength({ loc }: ASTNode): number {
  return loc ? loc.end - loc.start : 0;
}

export function analyseDefinition(node: ExecutableDefinitionNode): DefinitionAnalysis {
  const found: DefinitionAnalysis = { node, fields: [], spreads: [], inlineFragments: 0 };
  visit(node.selectionSet, {
    Field({ alias, name, arguments: args = [] }) {
      const argumentLength = sum(args, textLength);
      found.fields.push({ key: (alias ?? name).value, name: name.value, argumentLength });
    },
    FragmentSpread: ({ name }) => void found.spreads.push(name.value),
    InlineFragment() {
      found.inlineFragments++;
    },
  });
  return found;
}

export function fragmentsOf({ definitions }: DocumentNode): Record<string, FragmentDefinitionNode> {
  const fragments = Object.create(null) as Record<string, FragmentDefinitionNode>;
  for (const node of definitions)
    if (node.kind === Kind.FRAGMENT_DEFINITION) fragments[node.name.value] = node;
  return fragments;
}

/** Needs a validated document whose cost has been checked, since it follows every spread. */
export function analyseOperation(
  document: DocumentNode,
  operation: OperationDefinitionNode,
): OperationAnalysis {
  const fragments = fragmentsOf(document);
  const reached = new Map<ExecutableDefinitionNode, DefinitionAnalysis>();
  let size = 0;
  const pending: ExecutableDefinitionNode[] = [operation];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const part = reached.get(node) ?? analyseDefinition(node);
    reached.set(node, part);
    size += part.fields.length + part.spreads.length;
    for (const name of part.spreads) pending.push(fragments[name]);
  }
  const names = [...reached.values()].flatMap((part) => part.fields.map(({ name }) => name));
  const hasIntrospection = names.includes('__schema') || names.includes('__type');
  const own = { ...document, definitions: [...reached.keys()] };
  return { fragments, document: own, size, hasIntrospection };
}
