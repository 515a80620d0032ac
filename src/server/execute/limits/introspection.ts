import { assertObjectType, type GraphQLResolveInfo, type OperationDefinitionNode } from 'graphql';
import { type Operation, select, type Selection } from '../../../graphql/selection';
import type { Meter } from './meter';

/**
 * Charges an operation's `__schema` and `__type` fields by walking them once beforehand.
 * Every schema in the process shares their resolvers, so the meter cannot wrap those.
 */
export function chargeIntrospection(meter: Meter, node: OperationDefinitionNode, operation: Operation): void {
  const walk = (source: unknown, selections: readonly Selection[]): void => {
    for (const selection of selections) {
      if (meter.exceeded || selection.field.name === '__typename') continue;
      const value = selection.field.resolve?.(
        source,
        selection.args(operation.variableValues),
        undefined,
        operation as GraphQLResolveInfo,
      );
      meter.charge(value, selection);
      if (!selection.leafType) for (const item of [value ?? []].flat()) walk(item, selection.subfields);
    }
  };
  const query = assertObjectType(operation.schema.getQueryType());
  const roots = select(query, [node], operation).filter(({ field }) => field.name.startsWith('__'));
  meter.chargeFields([undefined], roots);
  walk(undefined, roots);
}
