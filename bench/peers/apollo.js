// Apollo's standalone server and TypeGraphQL, both as they come. Decorators are called, as tsc would call them.
import 'reflect-metadata';
import { ApolloServer } from '@apollo/server';
import { startStandaloneServer } from '@apollo/server/standalone';
import {
  Arg,
  buildSchema,
  Field,
  Float,
  InputType,
  Int,
  ObjectType,
  Query,
  registerEnumType,
  Resolver,
} from 'type-graphql';
import { DraftCategory } from '../../dist/core/draft/rules.js';
import { draftCategory, olympiadAppeals } from './answers.js';

function define(kind, name, fields, nullable = []) {
  class Type {}
  for (const [field, type] of Object.entries(fields))
    Field(() => type, { nullable: nullable.includes(field) })(Type.prototype, field);
  kind(name)(Type);
  return Type;
}

registerEnumType(DraftCategory, { name: 'DraftCategory' });
const Player = define(InputType, 'DraftPlayerInput', {
  heightCm: Float,
  wingspanCm: Float,
  points: Float,
  rebounds: Float,
  assists: Float,
});
const Assessment = define(ObjectType, 'DraftAssessment', { category: DraftCategory, categoryCode: Int });
const Province = define(ObjectType, 'OlympiadProvince', { number: Int, diplomas: Int, minimumAppeals: Int }, [
  'minimumAppeals',
]);

class Queries {}
for (const [answer, argument, input, output] of [
  [draftCategory, 'players', Player, define(ObjectType, 'DraftBoard', { players: [Assessment] })],
  [olympiadAppeals, 'ranking', Int, define(ObjectType, 'Olympiad', { provinces: [Province] })],
]) {
  Queries.prototype[answer.name] = answer;
  Reflect.defineMetadata('design:paramtypes', [Array], Queries.prototype, answer.name);
  Arg(argument, () => [input])(Queries.prototype, answer.name, 0);
  Query(() => output)(Queries.prototype, answer.name, {});
}
Resolver()(Queries);

const server = new ApolloServer({ schema: await buildSchema({ resolvers: [Queries] }) });
const { url } = await startStandaloneServer(server, { listen: { host: '127.0.0.1', port: 0 } });
console.error(`ready at ${url}graphql`);
