import { Field, Int, ObjectType } from 'type-graphql';
import type { Olympiad } from '../../services/olympiad/olympiad';
import type { Change, Outcome } from '../../services/olympiad/outcome';
import type { Province, Rival } from '../../services/olympiad/province';

const NUMBER = {
  description:
    'From 1 to `provinceCount`. Provinces named 1 to n keep those numbers; others are numbered by their best place, then by name.',
};
const NAME = {
  description: 'As first spelled in the input; the number in digits where the input has no names.',
};

@ObjectType({ simpleResolvers: true, description: 'A province to appeal against.' })
export class OlympiadRival implements Partial<Rival> {
  @Field(() => Int, NUMBER)
  number!: number;

  @Field(() => String, NAME)
  name!: string;
}

@ObjectType({
  simpleResolvers: true,
  description: "One province's results, and what it would take to better them.",
})
export class OlympiadProvince implements Partial<Province> {
  @Field(() => Int, NUMBER)
  number!: number;

  @Field(() => String, NAME)
  name!: string;

  @Field(() => Int, { description: 'How many of its participants have a diploma.' })
  diplomas!: number;

  @Field(() => Int, {
    nullable: true,
    description:
      'The fewest upheld appeals after which it has more diplomas: 1 or more. Null where no appeals help.',
  })
  minimumAppeals!: number | null;
}

@ObjectType({ simpleResolvers: true, description: 'A province that gains or loses diplomas by the appeals.' })
export class OlympiadChange implements Change {
  @Field(() => Int, NUMBER)
  number!: number;

  @Field(() => String, NAME)
  name!: string;

  @Field(() => Int, { description: 'Its diplomas before the appeals.' })
  diplomasBefore!: number;

  @Field(() => Int, { description: 'Its diplomas after them; never equal to `diplomasBefore`.' })
  diplomasAfter!: number;
}

@ObjectType({
  simpleResolvers: true,
  description: 'The olympiad once some provinces are removed. The others keep their numbers.',
})
export class OlympiadOutcome implements Partial<Outcome> {
  @Field(() => Int, { description: 'How many participants remain.' })
  participantCount!: number;

  @Field(() => Int, { description: 'The last place that now earns a diploma; 0 where none does.' })
  quota!: number;

  @Field(() => Int, { description: 'Diplomas now awarded: more than the quota when a tie crosses it.' })
  diplomaCount!: number;
}

@ObjectType('Olympiad', {
  simpleResolvers: true,
  description:
    'An olympiad in which an upheld appeal removes a whole province, after which places and quota are worked out again.',
})
export class OlympiadType implements Partial<Olympiad> {
  @Field(() => Int, { description: 'How many provinces took part.' })
  provinceCount!: number;

  @Field(() => Int, { description: 'How many participants took part.' })
  participantCount!: number;

  @Field(() => Int, {
    description: 'The last place that earns a diploma: `diplomaPercent` of the participants, rounded down.',
  })
  quota!: number;

  @Field(() => Int, { description: 'Diplomas awarded: more than the quota when a tie crosses it.' })
  diplomaCount!: number;

  @Field(() => [Int], {
    nullable: 'items',
    description:
      'For each province, by number, the fewest upheld appeals after which it has more diplomas. An item is null where ' +
      'no appeals help, as when all its participants have diplomas already.',
  })
  minimumAppeals!: (number | null)[];

  @Field(() => String, {
    description: "Each province's minimum appeals on a line of its own, by number; -1 where no appeals help.",
  })
  contestOutput!: string;
}
