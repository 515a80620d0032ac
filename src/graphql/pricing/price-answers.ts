import type { GraphQLObjectType } from 'graphql';
import { withCode } from '../errors';
import type { PricedContext } from './budget';
import { factsOf } from './field-facts';
import { Pricer } from './pricer';
import type { Tally } from './tally';
import { WORK } from './work';

/** How to count each kind of answer, by the name of its type. */
export type AnswerTallies = Readonly<Record<string, (answer: never) => Tally>>;

/** Makes every root field pay for its selection: after its input is read, and before its answer is built. */
export function priceAnswers(query: GraphQLObjectType, tallies: AnswerTallies): void {
  for (const field of Object.values(query.getFields())) {
    const { resolve } = field;
    const type = factsOf(field).objectType;
    if (!resolve || !type) throw new Error(`Query.${field.name} must resolve to an object.`);

    field.resolve = (source, args: { text?: string }, context: PricedContext | undefined, info): unknown => {
      try {
        context?.budget?.spend(WORK.root + Math.min(args.text?.length ?? 0, WORK.searchedCharacters));
        const answer = resolve(source, args, context, info);
        const pricer = new Pricer(info, context?.budget);
        pricer.price(type, pricer.subfields(type, info.fieldNodes), tallies[type.name](answer as never), [
          info.path.key,
        ]);
        return answer;
      } catch (error) {
        throw withCode(error);
      }
    };
  }
}
