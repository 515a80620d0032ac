import {
  type DocumentNode,
  getDirectiveValues,
  GraphQLIncludeDirective,
  GraphQLSkipDirective,
  Kind,
  type SelectionNode,
  visit,
} from 'graphql';
import type { Args } from '../../../graphql/fields';

const CONDITIONS = [GraphQLSkipDirective.name, GraphQLIncludeDirective.name];

/** The variables that `@skip` and `@include` depend on. */
export function conditionsOf(document: DocumentNode): string[] {
  const names = new Set<string>();
  visit(document, {
    Directive({ name, arguments: args = [] }) {
      if (!CONDITIONS.includes(name.value)) return;
      for (const { value } of args) if (value.kind === Kind.VARIABLE) names.add(value.name.value);
    },
  });
  return [...names];
}

/** The document without its conditions, and without what they leave out. Each of their variables must be a boolean. */
export function settleConditions(document: DocumentNode, variables: Args): DocumentNode {
  const settle = (node: SelectionNode): SelectionNode | null => {
    const isSkipped =
      getDirectiveValues(GraphQLSkipDirective, node, variables)?.if === true ||
      getDirectiveValues(GraphQLIncludeDirective, node, variables)?.if === false;
    const directives = node.directives?.filter(({ name }) => !CONDITIONS.includes(name.value));
    return isSkipped ? null : { ...node, directives };
  };
  return visit(document, { Field: settle, FragmentSpread: settle, InlineFragment: settle });
}
