import { type DocumentNode, type FragmentDefinitionNode, Kind, type OperationDefinitionNode } from 'graphql';
import { type Survey, survey, textLength } from './survey';

/** graphql-jit writes code for every field of every spread, so only small operations are worth it, or safe. */
const MOST_COMPILED_FIELDS = 200;
const MOST_COMPILED_CHARACTERS = 16_384;

/** What an operation holds once its fragments are spread. */
export interface Profile {
  readonly fragments: Record<string, FragmentDefinitionNode>;
  readonly variableUses: ReadonlyMap<string, number>;
  readonly hasIntrospection: boolean;
  readonly isCompilable: boolean;
}

// An entry lasts as long as Apollo's cache keeps the document.
const profiles = new WeakMap<OperationDefinitionNode, Profile>();

/** Needs a validated document whose expanded size has passed the screen. */
export function profileOf(document: DocumentNode, operation: OperationDefinitionNode): Profile {
  let profile = profiles.get(operation);
  if (!profile) profiles.set(operation, (profile = expand(document, operation)));
  return profile;
}

function expand(document: DocumentNode, operation: OperationDefinitionNode): Profile {
  const fragments = Object.create(null) as Record<string, FragmentDefinitionNode>;
  for (const node of document.definitions)
    if (node.kind === Kind.FRAGMENT_DEFINITION) fragments[node.name.value] = node;

  const surveys = new Map<string, Survey>();
  const variableUses = new Map<string, number>();
  let size = 0;
  let hasIntrospection = false;
  let isCompilable = textLength(document) <= MOST_COMPILED_CHARACTERS;
  const pending = [survey(operation)];
  for (let part = pending.pop(); part; part = pending.pop()) {
    size += part.fields.length + part.spreads.length;
    hasIntrospection ||= part.hasIntrospection;
    isCompilable &&= part.isCompilable;
    for (const name of part.variables) variableUses.set(name, (variableUses.get(name) ?? 0) + 1);
    for (const name of part.spreads) {
      const spread = surveys.get(name) ?? survey(fragments[name]);
      surveys.set(name, spread);
      pending.push(spread);
    }
  }
  return {
    fragments,
    variableUses,
    hasIntrospection,
    isCompilable: isCompilable && size <= MOST_COMPILED_FIELDS,
  };
}
