import 'reflect-metadata';
import { compiledCount } from '../support/compiled';
import { graphql, GraphQLError, GraphQLScalarType, printSchema } from 'graphql';
import { GraphQLJSON } from 'graphql-scalars';
import {
  Arg,
  Args,
  ArgsType,
  Authorized,
  buildSchemaSync,
  createUnionType,
  Ctx,
  Field,
  FieldResolver,
  GraphQLISODateTime,
  ID,
  Info,
  InputType,
  Int,
  InterfaceType,
  Mutation,
  ObjectType,
  Query,
  registerEnumType,
  Resolver,
  Root,
  UseMiddleware,
} from 'type-graphql';
import { buildSchema, Cost, DraftAssessment, type Extension, RpsPlayer, RpsTournament } from '../../src';
import { callDirectly } from '../../src/graphql/call-directly';
import { BackedBy } from '../../src/graphql/common/backed-by';
import { readProjectFile } from '../support/files';
import { codesOf, logLineOf, serve } from '../support/server';

// Ordinary TypeGraphQL code must do what TypeGraphQL's manual says, whichever executor runs it.

const DRAFT = 'draftCategoryFromText(text: "1 230 190 16 7 9")';
const context = ({ headers }) => ({ user: headers.role && { roles: [headers.role] } });

/** The reply, once it is seen to be the same from graphql-js and from compiled code. */
async function askBothWays(extension: Extension, query: string, variables = {}, headers = {}, settings = {}) {
  const server = await serve(settings, { context, ...extension });
  const ask = () => server.ask(query, variables, { 'x-request-id': 'same', ...headers });
  const before = compiledCount();
  const interpreted = await ask();
  expect(compiledCount()).toBe(before);
  const compiled = await ask();
  expect(compiledCount()).toBe(before + 1);
  expect([compiled.status, compiled.text]).toEqual([interpreted.status, interpreted.text]);
  return { ...compiled, server };
}

const shout = async (_, next) => `${await next()}!`;

describe('roles and middleware', () => {
  @ObjectType()
  @BackedBy<Report>()
  class Report {
    @Field(() => String) open = 'open';
    @Authorized('scout') @Field(() => String, { nullable: true }) salary = 'high';
    @UseMiddleware(shout) @Field(() => String) verdict = 'yes';
  }

  @Resolver(() => DraftAssessment)
  class Guarded {
    @Query(() => Report) report() {
      return new Report();
    }
    @Authorized() @Query(() => String, { nullable: true }) secret() {
      return 'secret';
    }
    @Authorized('coach') @FieldResolver(() => String, { nullable: true }) label(
      @Root() player: DraftAssessment,
    ) {
      return `${player.number} ${player.category}`;
    }
  }

  @UseMiddleware(shout)
  @Resolver()
  class Loud {
    @Query(() => String) hello() {
      return 'hello';
    }
  }

  @Authorized()
  @Resolver()
  class Closed {
    @Query(() => String, { nullable: true }) closed() {
      return 'closed';
    }
  }

  @Resolver()
  abstract class Base {
    @Authorized() @Query(() => String, { nullable: true }) secret() {
      return 'secret';
    }
  }

  @Resolver()
  class Heir extends Base {}

  test.each([
    [
      undefined,
      [null, null, null, null],
      ['UNAUTHENTICATED', 'UNAUTHENTICATED', 'UNAUTHORIZED', 'UNAUTHORIZED'],
    ],
    ['scout', ['secret', 'closed', 'high', null], ['UNAUTHORIZED']],
    ['coach', ['secret', 'closed', null, '1 UNICORN'], ['UNAUTHORIZED']],
  ])(
    '@Authorized() on a query, a class, a property and a field resolver, as %s',
    async (role, values, codes) => {
      const query = `{ secret closed report { salary } ${DRAFT} { players { label } } }`;
      const reply = await askBothWays({ resolvers: [Guarded, Closed] }, query, {}, role ? { role } : {});
      const { secret, closed, report, draftCategoryFromText: board } = reply.data;
      expect([secret, closed, report.salary, board.players[0].label]).toEqual(values);
      expect(codesOf(reply).sort()).toEqual(codes);
    },
  );

  test('an inherited query keeps its role, and a checker of your own decides it', async () => {
    expect(codesOf(await askBothWays({ resolvers: [Heir] }, '{ secret }'))).toEqual(['UNAUTHENTICATED']);
    const { data } = await askBothWays({ resolvers: [Heir], authChecker: () => true }, '{ secret }');
    expect(data).toEqual({ secret: 'secret' });
  });

  test('@UseMiddleware on a class and on a property', async () => {
    const { data } = await askBothWays({ resolvers: [Loud, Guarded] }, '{ hello report { open verdict } }');
    expect(data).toEqual({ hello: 'hello!', report: { open: 'open', verdict: 'yes!' } });
  });

  test("a global middleware sees every one of Umpire's fields", async () => {
    const seen = [];
    const globalMiddlewares = [({ info }, next) => (seen.push(info.fieldName), next())];
    const { data } = await askBothWays({ globalMiddlewares }, `{ ${DRAFT} { players { category } } }`);
    expect(data.draftCategoryFromText.players).toEqual([{ category: 'UNICORN' }]);
    expect(seen).toEqual(Array(2).fill(['draftCategoryFromText', 'players', 'category']).flat());
  });

  test('none of these classes, though in the process, touches a schema that is built without them', () => {
    buildSchema({}, { resolvers: [Guarded] });
    expect(`${printSchema(buildSchema())}\n`).toBe(readProjectFile('schema.graphql'));
  });
});

describe("a resolver for one of Umpire's own fields", () => {
  @Resolver(() => RpsPlayer)
  class Names {
    @Authorized() @FieldResolver(() => String) name() {
      return 'hidden';
    }
  }
  @Resolver(() => RpsTournament)
  class Rounds {
    @Authorized() @FieldResolver(() => [Int]) rounds() {
      return [];
    }
  }
  const source = '{ rpsTournament(rounds: []) { players { name } } }';

  test('guards a property, but only in the schema that it is given to', async () => {
    expect(codesOf(await askBothWays({ resolvers: [Names] }, source))).toEqual(['UNAUTHENTICATED']);
    expect((await graphql({ schema: buildSchema(), source })).errors).toBeUndefined();
  });

  test('is refused where the field has a resolver already', () => {
    expect(() => buildSchema({}, { resolvers: [Rounds] })).toThrow(
      'Rounds cannot redefine the field rounds.',
    );
  });
});

test('a property that holds a promise is awaited and measured', async () => {
  @ObjectType({ simpleResolvers: true })
  class Team {
    @Field(() => String, { nullable: true }) coach: string | Promise<string>;
    @Field(() => GraphQLJSON) notes: unknown;
  }
  const coach = () => Promise.reject(new GraphQLError('Gone.', { extensions: { code: 'GONE' } }));
  @Resolver()
  class Teams {
    @Query(() => Team) team() {
      return Object.defineProperty({ notes: Promise.resolve({ a: 1 }) }, 'coach', { get: coach });
    }
  }
  const extension = { resolvers: [Teams] };
  expect((await askBothWays(extension, '{ team { notes } }')).data).toEqual({ team: { notes: { a: 1 } } });
  expect(codesOf(await askBothWays(extension, '{ team { coach } }'))).toEqual(['GONE']);
  const schema = buildSchema({}, { ...extension, limits: { maxAnswerBytes: 25 } });
  expect(codesOf((await graphql({ schema, source: '{ team { notes } }' })) as any)).toEqual([
    'LIMIT_EXCEEDED',
  ]);
});

describe('@Cost', () => {
  @InterfaceType({ resolveType: ({ tricks }) => (tricks ? 'Dog' : 'Cat') })
  class Pet {
    @Field(() => Int) age: number;
  }
  @ObjectType({ implements: Pet })
  class Cat {}
  @ObjectType({ implements: Pet })
  class Dog {
    @Cost({ work: ({ tricks }) => tricks.length * 1000 }) @Field(() => [Int]) tricks: number[];
  }
  @Resolver()
  class Pets {
    @Query(() => [Pet]) pets(@Arg('n', () => Int) n: number) {
      return [new Cat(), Object.assign(new Dog(), { tricks: Array(n).fill(1) })];
    }
    @Cost({ work: () => NaN }) @Query(() => Int, { nullable: true }) broken() {
      return 1;
    }
  }

  test('applies under an interface to the rows of its own type', async () => {
    const { ask } = await serve({ maxWork: 5000 }, { resolvers: [Pets] });
    expect((await ask('{ pets(n: 1) { ... on Dog { tricks } } }')).data).toEqual({
      pets: [{}, { tricks: [1] }],
    });
    expect(codesOf(await ask('{ pets(n: 5) { ... on Dog { tricks } } }'))).toEqual(['LIMIT_EXCEEDED']);
  });

  test('that is no number is a logged bug', async () => {
    const reply = await askBothWays({ resolvers: [Pets] }, '{ broken }');
    expect((await logLineOf(reply.server, reply, 'bug')).bug).toContain(
      'The @Cost of broken must be 0 or more, got NaN.',
    );
  });
});

describe('a new field is under the limits with no more code', () => {
  @ObjectType({ simpleResolvers: true })
  class Bulk {
    @Field(() => [String]) list: unknown;
    @Field(() => [[Int]]) grid: unknown;
    @Field(() => String) text: unknown;
  }
  const MAKERS = {
    list: (n) => Array(n / 10).fill('1234567'),
    'list of promises': (n) => Array(n / 100).fill(Promise.resolve('x'.repeat(97))),
    'list that is a generator': (n) =>
      Array(n / 10)
        .fill('1234567')
        .values(),
    grid: (n) => Array(n / 100).fill(Array(49).fill(1)),
    text: (n) => 'x'.repeat(n),
    'text that is promised': (n) => Promise.resolve('x'.repeat(n)),
  };

  @Resolver()
  class Bulky {
    @Query(() => Bulk) bulk(@Arg('kind', () => String) kind: string, @Arg('bytes', () => Int) bytes: number) {
      return { [kind.split(' ')[0]]: MAKERS[kind](bytes) };
    }
  }

  test('a list whose items may be null ends at the limit too, with one error for the rest', async () => {
    @Resolver()
    class Loose {
      @Query(() => [Bulk], { nullable: 'items' }) bulks() {
        return Array(1000).fill({ text: 'x'.repeat(100) });
      }
    }
    const schema = buildSchema({}, { resolvers: [Loose], limits: { maxAnswerBytes: 50_000 } });
    expect(codesOf((await graphql({ schema, source: '{ bulks { text } }' })) as any)).toEqual(
      Array(2).fill('LIMIT_EXCEEDED'),
    );
  });

  test('a generator is whole when an error beside it makes the operation run again', async () => {
    const query =
      '{ bulk(kind: "list that is a generator", bytes: 20) { list } olympiadAppeals(ranking: 1) { quota } }';
    expect((await askBothWays({ resolvers: [Bulky] }, query)).data.bulk.list).toHaveLength(2);
  });

  test.each(Object.keys(MAKERS))('a %s', async (kind) => {
    const query = `query ($bytes: Int!) { bulk(kind: "${kind}", bytes: $bytes) { ${kind.split(' ')[0]} } }`;
    const ask = (bytes: number) =>
      askBothWays({ resolvers: [Bulky] }, query, { bytes }, {}, { maxAnswerBytes: 100_000 });
    expect((await ask(99_000)).text.length).toBeGreaterThan(99_000);
    for (const bytes of [101_000, 1_200_000])
      expect((await ask(bytes)).errors).toMatchObject([{ extensions: { limit: 'MAX_ANSWER_BYTES' } }]);
  });
});

describe('arguments and results', () => {
  enum Hand {
    LEFT,
    RIGHT,
  }
  registerEnumType(Hand, { name: 'Hand' });

  @InputType()
  class Filter {
    @Field(() => Int, { defaultValue: 7 }) minimum: number;
    @Field(() => [Filter], { nullable: true }) any?: Filter[];
  }

  @ArgsType()
  class FilterArgs {
    @Field(() => Filter) filter: Filter;
  }

  @ArgsType()
  class Span {
    @Field(() => Int) from: number;
    @Field(() => Int) to: number;
    get length() {
      return this.to - this.from;
    }
  }

  @Resolver()
  class Echo {
    @Query(() => [Int]) minimums(@Args(() => FilterArgs) { filter }: FilterArgs) {
      return [filter, ...(filter.any ?? [])].map(({ minimum }) => minimum);
    }
    @Query(() => String) kindOf(@Arg('id', () => ID) id: string) {
      return `${typeof id} ${id}`;
    }
    @Query(() => ID) nextId() {
      return 5;
    }
    @Query(() => Hand) other(@Arg('hand', () => Hand) hand: Hand) {
      return 1 - hand;
    }
    @Query(() => GraphQLISODateTime) after(@Arg('day', () => GraphQLISODateTime) day: Date) {
      return new Date(day.getTime() + 86_400_000);
    }
    @Query(() => Int) length(@Args(() => Span) span: Span) {
      return span.length;
    }
    @Query(() => Boolean) isInstance(@Args(() => FilterArgs) args: FilterArgs) {
      return args.filter instanceof Filter;
    }
    @Query(() => [String]) roles(@Ctx('user') user) {
      return user.roles;
    }
  }

  test.each([
    [
      'an input field with a default',
      'Filter!',
      'minimums(filter: $v)',
      { any: [{}, { minimum: 1 }] },
      [7, 7, 1],
    ],
    ['an ID variable, and a query that returns a string', 'ID!', 'kindOf(id: $v)', 12, 'string 12'],
    ['an enum whose values are numbers', 'Hand!', 'other(hand: $v)', 'LEFT', 'RIGHT'],
    ['a custom scalar', 'DateTimeISO!', 'after(day: $v)', '2026-01-31T00:00:00Z', '2026-02-01T00:00:00.000Z'],
    [
      'an input object is an instance of its class',
      'Filter!',
      'isInstance(filter: $v)',
      { minimum: 1 },
      true,
    ],
    ['arguments with a getter', 'Int!', 'length(from: 2, to: $v)', 5, 3],
  ])('%s', async (_, type, field, v, expected) => {
    const { data } = await askBothWays({ resolvers: [Echo] }, `query ($v: ${type}) { result: ${field} }`, {
      v,
    });
    expect(data).toEqual({ result: expected });
  });

  test("among Umpire's own resolvers, only one whose arguments are plain data is called directly", async () => {
    const echo = new Echo();
    const options = { resolvers: [Echo] as const, container: { get: () => echo }, authChecker: () => false };
    const schema = buildSchemaSync(options);
    callDirectly(schema, options, [Echo]);
    const source = '{ isInstance(filter: {}) minimums(filter: {}) length(from: 2, to: 5) }';
    expect(await graphql({ schema, source })).toEqual({
      data: { isInstance: false, minimums: [7], length: 3 },
    });
  });

  test('a default in a literal, an ID result and a part of the context', async () => {
    const { data } = await askBothWays(
      { resolvers: [Echo] },
      '{ minimums(filter: {}) nextId roles }',
      {},
      { role: 'a' },
    );
    expect(data).toEqual({ minimums: [7], nextId: '5', roles: ['a'] });
  });

  test.each([
    ['ID!', 'kindOf(id: $v)', 1.5, 'v must be a valid ID, got 1.5.'],
    [
      'DateTimeISO!',
      'after(day: $v)',
      'soon',
      'v must be a valid DateTimeISO, got "soon". DateTime cannot represent an invalid date-time-string soon.',
    ],
  ])('a bad %s is bad input', async (type, field, v, message) => {
    const reply = await (
      await serve({}, { resolvers: [Echo] })
    ).ask(`query ($v: ${type}) { ${field} }`, { v });
    expect([reply.status, reply.errors]).toMatchObject([
      400,
      [{ message, extensions: { code: 'BAD_USER_INPUT' } }],
    ]);
  });

  test('a union is left to graphql-js, and metered', async () => {
    @ObjectType()
    class Word {
      @Field(() => String) text: string;
    }
    const Found = createUnionType({ name: 'Found', types: () => [Word], resolveType: () => Word });
    @Resolver()
    class Search {
      @Query(() => [Found]) find(@Arg('n', () => Int) n: number) {
        return [{ text: 'x'.repeat(n) }];
      }
    }
    const { ask } = await serve({ maxAnswerBytes: 1000 }, { resolvers: [Search] });
    const query = 'query ($n: Int!) { find(n: $n) { ... on Word { text } } }';
    for (let run = 0; run < 2; run++)
      expect((await ask(query, { n: 2 })).data).toEqual({ find: [{ text: 'xx' }] });
    expect(codesOf(await ask(query, { n: 1000 }))).toEqual(['LIMIT_EXCEEDED']);
    expect(compiledCount()).toBe(0);
  });

  test('a mutation is refused by the server, and works in the schema alone', async () => {
    @Resolver()
    class Writer {
      @Mutation(() => Boolean) save() {
        return true;
      }
    }
    await expect(serve({}, { resolvers: [Writer] })).rejects.toThrow('takes no mutations');
    const schema = buildSchema({}, { resolvers: [Writer], limits: true });
    expect(await graphql({ schema, source: 'mutation { save }' })).toEqual({ data: { save: true } });
  });
});

describe('services', () => {
  const later = () => new Promise((resolve) => setTimeout(resolve, 1));
  const scoring = (score): Extension => ({
    services: ({ rps }) => ({
      rps: { ...rps, score: async (...call) => (await later(), score(rps, ...call)) },
    }),
  });
  const query = (args = '') =>
    `{ rpsTournament(rounds: [] ${args}) { roundCount players { name } } ${DRAFT} { playerCount } }`;

  test('an async one answers, and gets the context', async () => {
    const named = scoring((rps, request, { user }) =>
      rps.score({ ...request, names: [user.roles[0], 'b', 'c'] }),
    );
    const { data } = await askBothWays(named, query(), {}, { role: 'a' });
    expect(data.rpsTournament.players).toEqual([{ name: 'a' }, { name: 'b' }, { name: 'c' }]);
  });

  test('an async one reports bad input, and is called once a request', async () => {
    const score = jest.fn((rps, request) => rps.score(request));
    const reply = await askBothWays(scoring(score), query('names: []'));
    expect(reply.errors).toMatchObject([
      { extensions: { code: 'BAD_USER_INPUT', issues: [{ code: 'WRONG_COUNT' }] } },
    ]);
    expect(reply.data).toEqual({ rpsTournament: null, draftCategoryFromText: { playerCount: 1 } });
    expect(score).toHaveBeenCalledTimes(2);
  });

  test('one that rejects after a sibling has made compiled code give up ends nothing', async () => {
    const gradeText = () => Object.defineProperty({}, 'playerCount', { get: () => null.secret });
    const score = () => later().then(() => Promise.reject(new Error('late')));
    const reply = await askBothWays({ services: { rps: { score }, draft: { gradeText } } as any }, query());
    expect(codesOf(reply)).toEqual(['INTERNAL_SERVER_ERROR', 'INTERNAL_SERVER_ERROR']);
  });

  test('a GraphQLError keeps its message, code and details', async () => {
    const extensions = { code: 'FORBIDDEN', plan: 'free' };
    const score = () => {
      throw new GraphQLError('Not on your plan.', { extensions });
    };
    for (const extension of [scoring(score), { services: { rps: { score, scoreText: score } } }]) {
      const { status, errors } = await askBothWays(extension, query());
      const locations = [{ line: 1, column: 3 }];
      expect([status, errors]).toEqual([
        200,
        [{ message: 'Not on your plan.', locations, path: ['rpsTournament'], extensions }],
      ]);
    }
  });

  test.each([
    ['rejects', () => Promise.reject(new Error('secret'))],
    ['rejects with a string', () => Promise.reject('secret')],
    ['throws a GraphQLError with no code', () => Promise.reject(new GraphQLError('secret'))],
    [
      'throws another error that has a code',
      () => Promise.reject(Object.assign(new Error('secret'), { extensions: { code: 'X' } })),
    ],
    [
      'has a getter that throws',
      () => Object.defineProperty({ players: [] }, 'roundCount', { get: () => null.secret }),
    ],
  ])('an async one that %s is a logged bug', async (_, score) => {
    const reply = await askBothWays(scoring(score), query());
    expect([codesOf(reply), reply.data.draftCategoryFromText]).toEqual([
      ['INTERNAL_SERVER_ERROR'],
      { playerCount: 1 },
    ]);
    expect(reply.text).not.toContain('secret');
    expect((await logLineOf(reply.server, reply, 'bug')).bug).toContain('secret');
  });
});

test('in a method of a type that is a resolver too, `this` is the row', async () => {
  @ObjectType()
  @Resolver()
  class Badge {
    @Field(() => String) text: string;
    @Field(() => String) loud(): string {
      return this.text.toUpperCase();
    }
    @Query(() => Badge) badge() {
      return { text: 'new' };
    }
  }
  expect((await askBothWays({ resolvers: [Badge] }, '{ badge { loud } }')).data).toEqual({
    badge: { loud: 'NEW' },
  });
});

describe("an extension's own input and errors", () => {
  const Jersey = new GraphQLScalarType({
    name: 'Jersey',
    parseValue(value) {
      if (value === 23)
        throw new GraphQLError('That number is retired.', { extensions: { code: 'RETIRED' } });
      if (typeof value !== 'number') throw new TypeError('A jersey has a number.');
      return value;
    },
  });

  @Resolver()
  class Own {
    @Query(() => Int) jersey(@Arg('n', () => Jersey) n: number) {
      return n;
    }
    @Query(() => Int) count(@Arg('of', () => [Int]) numbers: number[]) {
      return numbers.length;
    }
    @Query(() => Int, { nullable: true }) leak(@Info() info: any) {
      throw new GraphQLError('Argument "password" is hunter2', { nodes: info.fieldNodes });
    }
  }
  const start = () => serve({ maxParticipants: 8 }, { resolvers: [Own] });

  test('a custom scalar keeps its message, and its code if it gives one', async () => {
    const { ask } = await start();
    const errorOf = async (n: unknown) =>
      (await ask('query ($n: Jersey!) { jersey(n: $n) }', { n })).errors[0];
    expect(await errorOf('x')).toMatchObject({
      message: 'n must be a valid Jersey, got "x". A jersey has a number.',
      extensions: { code: 'BAD_USER_INPUT' },
    });
    expect(await errorOf(23)).toEqual({
      message: 'That number is retired.',
      extensions: { code: 'RETIRED' },
    });
  });

  test('a list of whole numbers is no ranking', async () => {
    const reply = await (await start()).ask('query ($n: [Int!]!) { count(of: $n) }', { n: Array(9).fill(1) });
    expect(reply.data).toEqual({ count: 9 });
  });

  test("an error without a code stays hidden, even if it reads like one of graphql-js's", async () => {
    const reply = await (await start()).ask('{ leak }');
    expect([codesOf(reply), reply.text.includes('hunter2')]).toEqual([['INTERNAL_SERVER_ERROR'], false]);
  });
});
