import {
  type FieldNode,
  getArgumentValues,
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLResolveInfo,
  SchemaMetaFieldDef,
  TypeMetaFieldDef,
} from 'graphql';
import { collectSubfields } from 'graphql/execution/collectFields';
import { type Issue, Issues, type Path } from '../../input/issues';
import type { Page } from '../../services/paging';
import { withCode } from '../errors';
import type { Budget } from './budget';
import { factsOf } from './field-facts';
import type { Tally } from './tally';
import { WORK } from './work';

/** Two quotes, a colon and a comma. */
const KEY_PUNCTUATION = 4;
/** A list's brackets, or `null`. */
const EMPTY_BYTES = 4;

type Operation = Pick<GraphQLResolveInfo, 'schema' | 'fragments' | 'variableValues'>;
type Selection = ReadonlyMap<string, readonly FieldNode[]>;

interface Branch {
  readonly type: GraphQLObjectType;
  readonly nodes: readonly FieldNode[];
  readonly tally: Tally;
  readonly path: Path;
}

/**
 * Charges a selection to the budget before any of it is built.
 * It meets each field once, however many rows that has, so it is also where paging arguments are checked.
 */
export class Pricer {
  private badPaging?: { issues: Issues; nodes: readonly FieldNode[]; path: Path };

  constructor(
    private readonly operation: Operation,
    private readonly budget: Budget | undefined,
  ) {}

  /** Throws `LimitError` once the budget is overdrawn, or one error for all negative offsets and limits. */
  price(type: GraphQLObjectType, selection: Selection, tally: Tally, path: Path): void {
    this.priceFields(type, selection, tally, path);
    if (this.badPaging) {
      const { issues, ...where } = this.badPaging;
      throw withCode(issues.toError(), where);
    }
  }

  subfields(type: GraphQLObjectType, nodes: readonly FieldNode[]): Selection {
    const { schema, fragments, variableValues } = this.operation;
    return collectSubfields(schema, fragments, variableValues, type, nodes);
  }

  private priceFields(type: GraphQLObjectType, selection: Selection, parent: Tally, path: Path): void {
    const branches: Branch[] = [];
    for (const [key, nodes] of selection) {
      const name = nodes[0].name.value;
      this.budget?.spend(parent.count * WORK.value, parent.count * (key.length + KEY_PUNCTUATION));
      if (name === '__typename') {
        this.budget?.spend(0, parent.count * `"${type.name}"`.length);
        continue;
      }

      const field = fieldOf(type, name);
      const tally = this.tallyOf(field, nodes, parent, path, key);
      const { isList, objectType, width } = factsOf(field);
      const itemWork = objectType ? WORK.object : isList ? WORK.value : 0;
      const work = (tally.work ?? 0) + tally.count * itemWork + (isList ? parent.count * WORK.list : 0);
      const framing = isList
        ? parent.count * EMPTY_BYTES + tally.count
        : (parent.count - tally.count) * EMPTY_BYTES;
      this.budget?.spend(work, framing + (tally.textBytes ?? tally.count * (width ?? 0)));
      if (objectType)
        branches.push({ type: objectType, nodes, tally, path: isList ? [...path, key, 0] : [...path, key] });
    }

    // Counting what lies below can itself be work, so a whole level is paid for first.
    for (const branch of branches) {
      this.priceFields(branch.type, this.subfields(branch.type, branch.nodes), branch.tally, branch.path);
    }
  }

  private tallyOf(
    field: GraphQLField<unknown, unknown>,
    nodes: readonly FieldNode[],
    parent: Tally,
    path: Path,
    key: string,
  ): Tally {
    const [node] = nodes;
    const args = node.arguments?.length
      ? getArgumentValues(field, node, this.operation.variableValues)
      : factsOf(field).defaults;
    const problems = pagingIssues(field.name, args);
    for (const issue of problems) {
      this.badPaging ??= { issues: new Issues(), nodes, path: [...path, key] };
      this.badPaging.issues.add(() => issue);
    }
    if (parent.count === 0 || problems.length > 0) return { count: 0 };
    return parent.fields?.[field.name]?.(args as never) ?? { count: parent.count };
  }
}

function fieldOf(type: GraphQLObjectType, name: string): GraphQLField<unknown, unknown> {
  if (name === SchemaMetaFieldDef.name) return SchemaMetaFieldDef;
  return name === TypeMetaFieldDef.name ? TypeMetaFieldDef : type.getFields()[name];
}

function pagingIssues(field: string, page: Page): Issue[] {
  const issues: Issue[] = [];
  for (const name of ['offset', 'limit'] as const) {
    const value = page[name] ?? 0;
    if (value < 0) {
      issues.push({
        code: 'OUT_OF_RANGE',
        message: `${name} of ${field} must be 0 or more, got ${value}.`,
        path: [name],
      });
    }
  }
  return issues;
}
