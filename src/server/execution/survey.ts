import { type ArgumentNode, type ASTNode, type ExecutableDefinitionNode, Kind, visit } from 'graphql';

/** What one operation or fragment holds, with its spreads not followed. */
export interface Survey {
  /** Each field's response key, and the length of its arguments' text. */
  readonly fields: { readonly key: string; readonly argumentLength: number }[];
  readonly spreads: string[];
  /** A variable's name for each use of it. */
  readonly variables: string[];
  inlineFragments: number;
  hasIntrospection: boolean;
  /** Free of everything on which graphql-jit is known to differ from graphql-js. */
  isCompilable: boolean;
}

export function textLength({ loc }: ASTNode): number {
  return loc ? loc.end - loc.start : 0;
}

/** graphql-jit uses names as keys of plain objects, and joins them with underscores into identifiers. */
function isSafeName(name: string): boolean {
  return name === '__typename' || (!name.includes('_') && !(name in Object.prototype));
}

export function survey(definition: ExecutableDefinitionNode): Survey {
  const found: Survey = {
    fields: [],
    spreads: [],
    variables: [],
    inlineFragments: 0,
    hasIntrospection: false,
    isCompilable: true,
  };
  const need = (holds: boolean): void => {
    found.isCompilable &&= holds;
  };
  const needFinite = ({ value }: { value: string }): void => {
    need(Number.isFinite(Number(value)));
  };

  visit(definition, {
    Field({ alias, name, arguments: args = [] }) {
      const key = (alias ?? name).value;
      const argumentLength = args.reduce(
        (length: number, argument: ArgumentNode) => length + textLength(argument),
        0,
      );
      found.fields.push({ key, argumentLength });
      found.hasIntrospection ||= name.value === '__schema' || name.value === '__type';
      need(isSafeName(key) && isSafeName(name.value));
    },
    FragmentSpread({ name }) {
      found.spreads.push(name.value);
      need(!(name.value in Object.prototype));
    },
    InlineFragment() {
      found.inlineFragments++;
    },
    Variable({ name }, _key, parent) {
      const within = parent && 'kind' in parent ? parent.kind : undefined;
      if (within !== Kind.VARIABLE_DEFINITION) found.variables.push(name.value);
      // It mishandles a variable inside a list or an object.
      need(isSafeName(name.value) && (within === Kind.ARGUMENT || within === Kind.VARIABLE_DEFINITION));
    },
    // It drops fields when one fragment is spread under two conditions.
    Directive() {
      need(false);
    },
    // It writes defaults as JSON, which has no infinity.
    IntValue: needFinite,
    FloatValue: needFinite,
  });
  return found;
}
