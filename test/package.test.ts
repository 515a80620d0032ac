import { execFileSync } from 'node:child_process';
import { graphql } from 'graphql';
import { subset } from 'semver';
import { buildSchema } from '../src';
import * as services from '../src/services-entry';
import { readProjectFile, ROOT } from './support/files';
import { PLAYER } from './support/server';

const node = (...args: string[]) => execFileSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });

test('every version of Node that `engines` admits can install and build the project', () => {
  const { engines } = JSON.parse(readProjectFile('package.json'));
  const packages = Object.entries<any>(JSON.parse(readProjectFile('package-lock.json')).packages);
  const narrower = packages.filter(([, each]) => !subset(engines.node, each.engines?.node ?? '*'));
  expect(narrower.map(([name]) => name)).toEqual([]);
});

test("V8 still has the flag that frees compiled operations' code", () => {
  expect(node('--v8-options')).toMatch(/^\s*--compilation-cache /m);
});

test.each([
  ['services', ['graphql']],
  ['files', []],
])('umpire-graphql/%s loads no framework', (name, expected) => {
  const loaded = JSON.parse(
    node('-p', `require('umpire-graphql/${name}'); JSON.stringify(Object.keys(require.cache))`),
  );
  const packages = loaded.flatMap((path: string) => /node_modules[\\/]([^\\/]+)/.exec(path)?.[1] ?? []);
  expect([...new Set(packages)]).toEqual(expected);
});

describe('umpire-graphql/services', () => {
  test("has each of the schema's enums, with the same values", () => {
    const enums = Object.values<any>(buildSchema().getTypeMap()).filter(
      (type) => type.getValues && !type.name.startsWith('__'),
    );
    expect(enums.length).toBeGreaterThan(9);
    for (const type of enums)
      expect(Object.values(services[type.name])).toEqual(type.getValues().map(({ name }) => name));
  });

  test('throws its own errors, and takes limits', () => {
    const { olympiad } = services.createServices({ maxParticipants: 4 });
    expect(olympiad.fromRanking({ ranking: [1, 1, 1, 1] }).quota).toBe(2);
    expect(() => olympiad.fromRanking({ ranking: [1] })).toThrow(services.InputError);
    expect(() => olympiad.fromText({ text: '2 1 1 1 1 2 2 2 2' })).toThrow(services.LimitError);
  });

  test.each([
    [
      'draft',
      'grade',
      { players: [{ ...PLAYER, points: null }] },
      'request.players[0].points must be a number',
    ],
    ['draft', 'grade', { players: [], rubric: { height: {} } }, 'request.rubric.height must be left out'],
    ['rps', 'score', { rounds: [{ first: 'rock', second: 'ROCK', third: 'ROCK' }] }, 'must be one of ROCK'],
    ['olympiad', 'fromText', { text: 'Team\nA', column: {} }, 'request.column must be left out'],
    ['olympiad', 'fromText', undefined, 'request.text must be a string'],
  ])('%s.%s refuses %j, as the API would', (name, method, request, message) => {
    const call = () => services.createServices()[name][method](request);
    expect(call).toThrow(services.InputError);
    expect(call).toThrow(message);
  });

  test('an answer has the id that the API gives it, and refuses a page that cannot be meant', async () => {
    const ranking = [1, 1, 1, 2, 2, 2, 2, 1];
    const answer = services.createServices().olympiad.fromRanking({ ranking });
    const { data } = await graphql({
      schema: buildSchema(),
      source: `{ olympiadAppeals(ranking: [${ranking}]) { id } }`,
    });
    expect([{ id: answer.id }, answer.provincePage().length]).toEqual([data.olympiadAppeals, 2]);
    expect(() => answer.provincePage({ orderBy: 'name' as any })).toThrow('This list has no order "name".');
    for (const page of [{ offset: '1' as any }, { limit: -1 }])
      expect(() => answer.provincePage(page)).toThrow('must be whole numbers');
  });

  test('two texts get two ids, though one object carried both', () => {
    const { rps } = services.createServices();
    const request = { text: '', groupBy: ['Match'], useRecordedOptions: false };
    const [first, second] = ['paper', 'scissors'].map((gesture) => {
      request.text = `Match,A,B,C\n1,rock,${gesture},rock\n2,rock,rock,rock`;
      return rps.scoreTextByGroup(request);
    });
    expect(first.groupPage()[0].answer.id).not.toBe(second.groupPage()[0].answer.id);
    expect(first.id).not.toBe(second.id);
  });

  test.each([
    [{ maxWork: 1 }, 'There is no limit "maxWork". Use maxPlayers, maxRounds and maxParticipants.'],
    [{ maxRounds: NaN }, 'maxRounds must be a number of 1 or more, got "NaN".'],
  ])('refuses the limits %j', (limits: any, message) => {
    expect(() => services.createServices(limits)).toThrow(message);
  });
});
