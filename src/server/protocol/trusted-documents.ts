import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import {
  type ASTVisitor,
  GraphQLError,
  type GraphQLSchema,
  NoSchemaIntrospectionCustomRule,
  OperationTypeNode,
  parse,
  specifiedRules,
  validate,
  type ValidationContext,
} from 'graphql';
import { toError } from 'graphql/jsutils/toError';
import { limitsOf } from '../../diagnostics/limits';
import { quote } from '../../diagnostics/phrases';
import { decode } from '../../files/decode';
import { requestError } from '../errors';
import { createQueryCost } from '../execute/limits/query-cost';
import { type Settings, SettingsError } from '../settings';
import type { Parameters } from './parameters';
import type { PersistedQueries } from './stores';

const OPERATION_NAME = /^\s*(?:query|mutation|subscription)\s+(\w+)/m;
const REFUSED = { status: 400 };

/** GraphQL Code Generator puts this before a hash, and a client may leave it out. */
const keyOf = (id: string): string => id.replace(/^sha256:/, '');

/** The operations of `TRUSTED_DOCUMENTS`, by id and by hash, in a store that takes no more. Throws unless each can run. */
export function trustedStore(settings: Settings, schema: GraphQLSchema): PersistedQueries {
  // How much work an operation may take depends on the thread, so that is left to each request.
  const queryCost = createQueryCost(limitsOf({ ...settings, maxWork: Infinity }));
  const rules = [...specifiedRules, onlyQueries];
  if (!settings.introspection) rules.push(NoSchemaIntrospectionCustomRule);
  const texts = new Map<string, string>();
  let part = 'the file';
  try {
    for (const [id, text] of readEntries(settings.trustedDocuments)) {
      const name = OPERATION_NAME.exec(text)?.[1];
      part = `${name ? `the operation ${name}, with` : 'the operation with'} the id ${JSON.stringify(id)}, in`;
      queryCost(text);
      const invalid = validate(schema, parse(text), rules).at(0);
      if (invalid) throw invalid;
      texts.set(createHash('sha256').update(text).digest('hex'), text).set(keyOf(id), text);
    }
  } catch (cause) {
    const file = settings.trustedDocuments;
    throw new SettingsError(`TRUSTED_DOCUMENTS: cannot use ${part} ${file}. ${toError(cause).message}`, {
      cause,
    });
  }
  return {
    get: (id) => Promise.resolve(texts.get(id)),
    set: () => Promise.resolve(),
    delete: () => Promise.resolve(false),
  };
}

function readEntries(path: string): [id: string, text: string][] {
  const { text: content } = decode(readFileSync(path));
  if (content === undefined) throw new Error('It must be UTF-8.');
  const json: unknown = JSON.parse(content);
  const entries = Object.entries<unknown>(
    typeof json === 'object' && !Array.isArray(json) ? { ...json } : {},
  );
  const other = entries.find(([, text]) => typeof text !== 'string')?.[0];
  if (entries.length > 0 && other === undefined) return entries as [string, string][];
  const got = other === undefined ? 'none' : `something else under ${quote(other)}`;
  throw new Error(`It must be a JSON object with the text of an operation under each id, got ${got}.`);
}

function onlyQueries(context: ValidationContext): ASTVisitor {
  return {
    OperationDefinition({ operation }) {
      if (operation !== OperationTypeNode.QUERY)
        context.reportError(new GraphQLError(`This API has only queries, got a ${operation}.`));
    },
  };
}

/** The parameters with a trusted document's text in place of its id. Throws for a request that asks for anything else. */
export async function withTrustedText(given: Parameters, store: PersistedQueries): Promise<Parameters> {
  const id = given.documentId ?? given.extensions?.persistedQuery?.sha256Hash;
  if (typeof id !== 'string') {
    const message = "This server runs only trusted documents. Send one's id as documentId, and no query.";
    throw requestError('PERSISTED_QUERY_ID_REQUIRED', message, REFUSED);
  }
  const query = await store.get(keyOf(id));
  if (query === undefined || (given.query && given.query !== query)) {
    const message = `This server has no such trusted document under the id ${quote(id)}.`;
    throw requestError('PERSISTED_QUERY_NOT_IN_LIST', message, REFUSED);
  }
  return { ...given, query, extensions: { ...given.extensions, persistedQuery: undefined } };
}
