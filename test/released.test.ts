import { buildSchema as fromSdl, findBreakingChanges, findDangerousChanges } from 'graphql';
import * as umpire from '../src';
import { checkSettings } from '../src/server/settings';
import { fixture } from './support/files';

// What has been released must keep working. A release adds to the lists and the fixture; nothing is ever taken out.

const ADDITIONS = ['OPTIONAL_ARG_ADDED', 'OPTIONAL_INPUT_FIELD_ADDED', 'VALUE_ADDED_TO_ENUM'];

function breaksOf(sdl: string) {
  const schemas = [fromSdl(sdl), umpire.buildSchema()] as const;
  return [...findBreakingChanges(...schemas), ...findDangerousChanges(...schemas)]
    .filter(({ type }) => !ADDITIONS.includes(type))
    .map(({ description }) => description);
}

test('the schema breaks nothing in the released one', () => {
  expect(breaksOf(fixture('released-schema.graphql'))).toEqual([]);
});

test.each([
  ['a removed field', 'playerCount: Int!', 'playerCount: Int! coach: String'],
  ['a field that became nullable', 'line: Int\n', 'line: Int!\n'],
  ['a changed default', 'diplomaPercent: Float! = 50', 'diplomaPercent: Float! = 40'],
])('%s would count as a break', (_, now, earlier) => {
  expect(breaksOf(fixture('released-schema.graphql').replace(now, earlier))).toHaveLength(1);
});

test('the released exports and settings are all there, with their defaults', () => {
  expect(umpire).toMatchObject({ buildSchema: expect.any(Function), buildServer: expect.any(Function) });
  expect(checkSettings({})).toMatchObject({
    port: 4000,
    host: '127.0.0.1',
    logLevel: 'info',
    corsOrigins: ['https://studio.apollographql.com', 'http://localhost:*', 'http://127.0.0.1:*'],
    trustProxy: [],
    explorers: true,
    introspection: true,
    compileQueries: true,
    workerThreads: expect.any(Number),
    workerHeapMb: 1024,
    maxQueuedRequests: 32,
    requestTimeoutMs: 30_000,
    uploadTimeoutMs: 30_000,
    shutdownDelayMs: 0,
    rateLimitPerMinute: 6000,
    maxBodyBytes: 16_777_216,
    maxNestingDepth: 64,
    maxQueryBytes: 262_144,
    maxQueryTokens: 10_000,
    maxPlayers: 100_000,
    maxRounds: 100_000,
    maxParticipants: 1_000_000,
    maxWork: 10_000_000,
    maxAnswerBytes: 67_108_864,
  });
});
