// One extension for stock Apollo and for Umpire. Its plugin writes down what each hook gets, and sends that with the reply.
require('reflect-metadata');
const { threadId } = require('node:worker_threads');
const { GraphQLError, printSchema } = require('graphql');
const { Query, Resolver } = require('type-graphql');

const refusal = () => new GraphQLError('No.', { extensions: { code: 'REFUSED' } });

class Odd {}
for (const [name, type, resolve] of [
  [
    'fails',
    String,
    () => {
      throw refusal();
    },
  ],
  ['failsLater', String, () => Promise.reject(refusal())],
  ['later', [String], async () => ['a', Promise.resolve('b')]],
  ['grid', [[String]], () => [['a'], ['b', 'c']]],
]) {
  Odd.prototype[name] = resolve;
  Query(() => type, { nullable: true })(Odd.prototype, name, {});
}
Resolver()(Odd);

const describeError = (error) => error && [error.message, error.path, error.extensions?.code];

function describeValue(value) {
  if (Array.isArray(value)) return value.map(describeValue);
  return typeof value === 'object' && value !== null ? value.constructor.name : value;
}

let loaded;

const recorder = {
  serverWillStart: async () => ({
    schemaDidLoadOrUpdate({ apiSchema, coreSupergraphSdl }) {
      loaded = { coreSupergraphSdl, length: printSchema(apiSchema).length };
    },
  }),
  async requestDidStart({ request, contextValue }) {
    const hooks = [['requestDidStart', request.query, request.variables, contextValue, loaded]];
    // Asynchronous fields end in an order that no server promises, so these go by their path.
    const fields = {};
    const note =
      (name, describe = () => []) =>
      async (given) =>
        void hooks.push([name, ...describe(given)]);
    const willResolveField = ({ source, args, contextValue, info }) => {
      const path = JSON.stringify(info.path, ['prev', 'key']);
      const seen = (fields[path] ??= []);
      seen.push([
        describeValue(source),
        args,
        contextValue,
        info.rootValue,
        String(info.returnType),
        'cacheControl' in info,
      ]);
      return (error, result) => seen.push([error?.message, describeValue(result)]);
    };
    return {
      didResolveSource: note('didResolveSource', ({ source, queryHash }) => [source, queryHash]),
      parsingDidStart: async () => note('parsed', (error) => [describeError(error)]),
      validationDidStart: async () => note('validated', (errors) => [errors?.map(describeError)]),
      didResolveOperation: note('didResolveOperation', ({ operation, operationName }) => [
        operation?.operation,
        operationName,
      ]),
      responseForOperation: note('responseForOperation'),
      async executionDidStart() {
        hooks.push(['executionDidStart']);
        return {
          executionDidEnd: note('executionDidEnd', (error) => [describeError(error)]),
          ...(request.http.headers.has('x-fields') && { willResolveField }),
        };
      },
      didEncounterErrors: note('didEncounterErrors', ({ errors }) => errors.map(describeError)),
      async willSendResponse({ response: { http, body }, overallCachePolicy }) {
        const { data, errors } = body.singleResult;
        hooks.push(['willSendResponse', data, errors?.map(describeError), overallCachePolicy.maxAge]);
        body.singleResult.extensions = { hooks, fields };
        http.headers.set('x-thread', threadId === 0 ? 'main' : 'worker');
      },
    };
  },
};

module.exports = {
  resolvers: [Odd],
  context: ({ headers }) => ({ team: headers['x-team'] }),
  plugins: [recorder],
};
