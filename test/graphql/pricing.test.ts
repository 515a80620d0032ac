import fc from 'fast-check';
import { getIntrospectionQuery, getOperationAST, graphqlSync, parse } from 'graphql';
import { buildSchema } from '../../src';
import type { Budget } from '../../src/graphql/pricing/budget';
import { priceIntrospection } from '../../src/graphql/pricing/introspection';
import { profileOf } from '../../src/server/execution/profile';
import { operations } from '../support/operations';
import { randomRanking, SEED } from '../support/random';

const schema = buildSchema();
const bytesOf = (value: unknown) => Buffer.byteLength(JSON.stringify(value));

function meter() {
  const budget = { bytes: 0, spend: (_work: number, bytes = 0) => void (budget.bytes += bytes) };
  return budget;
}

function priceAndSize(source: string, variableValues: any) {
  const budget = meter();
  const { data } = graphqlSync({ schema, source, variableValues, contextValue: { budget } });
  const answers = Object.values(data ?? {}).filter((answer) => answer && typeof answer === 'object');
  // A root field's own key and braces are bounded by the query text.
  return { price: budget.bytes, size: answers.reduce<number>((sum, answer) => sum + bytesOf(answer) - 2, 0) };
}

test('no answer is larger than its price', () => {
  fc.assert(
    fc.property(operations, ({ query, variables }) => {
      const { price, size } = priceAndSize(query, variables);
      expect(size).toBeLessThanOrEqual(price);
    }),
    { seed: SEED, numRuns: 1500 },
  );
});

test.each([
  [
    'olympiadAppeals(ranking: $v) { provinces { number diplomas minimumAppeals } }',
    '[Int!]!',
    randomRanking(2000),
  ],
  [
    'olympiadAppeals(ranking: $v) { provinces(limit: 50) { appealAgainst(offset: 9) { name } } }',
    '[Int!]!',
    randomRanking(2000),
  ],
  [
    'olympiadAppealsFromResults(results: $v) { provinces { appealAgainst { name } } }',
    '[OlympiadResultInput!]!',
    Array.from({ length: 100 }, (_, row) => ({
      province: row === 40 ? '\u0001é'.repeat(5000) : `P${row}`,
      score: -row,
    })),
  ],
])('the price of %s is near its size', (field, type, v) => {
  const { price, size } = priceAndSize(`query ($v: ${type}) { ${field} }`, { v });
  expect(size).toBeGreaterThan(50_000);
  expect(price / size).toBeGreaterThanOrEqual(1);
  expect(price / size).toBeLessThan(1.5);
});

test('so is the price of introspection', () => {
  const source = getIntrospectionQuery();
  const document = parse(source);
  const operation = getOperationAST(document);
  const budget = meter();
  priceIntrospection(
    schema,
    schema.getQueryType(),
    operation,
    profileOf(document, operation).fragments,
    {},
    budget as unknown as Budget,
  );
  const ratio = budget.bytes / bytesOf(graphqlSync({ schema, source }).data);
  expect(ratio).toBeGreaterThanOrEqual(1);
  expect(ratio).toBeLessThan(1.5);
});
