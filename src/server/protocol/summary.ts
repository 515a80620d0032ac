import {
  type DocumentNode,
  type FragmentDefinitionNode,
  Kind,
  type OperationDefinitionNode,
  OperationTypeNode,
  type SelectionSetNode,
} from 'graphql';
import { shorten } from '../../diagnostics/phrases';
import { fragmentsOf } from '../execute/limits/query-analysis';

/** What the log and the metrics record of a request. */
export interface Summary {
  readonly operationName?: string;
  readonly rootFields?: readonly string[];
  readonly codes?: readonly string[];
}

const LONGEST_NAME = 64;
/** An extension's codes are labels too, as long as they look like codes and not like a client's text. */
const CODE = /^[A-Z][A-Z\d_]{0,63}$/;

const summaries = new WeakMap<OperationDefinitionNode, Summary>();

/** A validated operation's name and root fields. */
export function summariseOperation(document: DocumentNode, operation: OperationDefinitionNode): Summary {
  let summary = summaries.get(operation);
  if (!summary) {
    const operationName = operation.name && shorten(operation.name.value, LONGEST_NAME);
    summaries.set(operation, (summary = { operationName, rootFields: rootFieldsOf(document, operation) }));
  }
  return summary;
}

/** Each code once, in the order of the errors. */
export function codesOf(errors: readonly { readonly extensions: { readonly code?: unknown } }[]): string[] {
  const codes = errors.map(({ extensions: { code } }) =>
    typeof code === 'string' && CODE.test(code) ? code : 'OTHER',
  );
  return [...new Set(codes)];
}

function rootFieldsOf(document: DocumentNode, operation: OperationDefinitionNode): string[] {
  const fragments: Partial<Record<string, FragmentDefinitionNode>> = fragmentsOf(document);
  const fields = new Set<string>();
  const sets = new Set<SelectionSetNode | undefined>([operation.selectionSet]);
  for (const set of sets) {
    for (const node of set?.selections ?? []) {
      if (node.kind === Kind.FIELD) fields.add(node.name.value);
      else
        sets.add(
          node.kind === Kind.INLINE_FRAGMENT ? node.selectionSet : fragments[node.name.value]?.selectionSet,
        );
    }
  }
  // Nothing checks the fields of a mutation against a schema that has none.
  return operation.operation === OperationTypeNode.QUERY ? [...fields] : [];
}
