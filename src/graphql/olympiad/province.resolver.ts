import { Args, FieldResolver, Int, Resolver, Root } from 'type-graphql';
import type { Participant } from '../../services/olympiad/participants';
import type { Province, Rival } from '../../services/olympiad/province';
import { pageLength } from '../../services/paging';
import { Cost } from '../common/cost';
import { CELL } from '../common/descriptions';
import { CellArgs } from '../common/list.args';
import { PageArgs } from '../common/page.args';
import { RivalPageArgs } from './olympiad.args';
import { OlympiadProvince, OlympiadRival } from './olympiad.types';
import { OlympiadParticipant } from './participant.types';

@Resolver(() => OlympiadProvince)
export class ProvinceResolver {
  @FieldResolver(() => [OlympiadParticipant], {
    description: 'Its participants, best first; equals by name.',
  })
  @Cost({ length: (province: Province, page: PageArgs) => pageLength(province.size, page) })
  participants(@Root() province: Province, @Args() page: PageArgs): Participant[] {
    return province.participantPage(page);
  }

  @FieldResolver(() => OlympiadParticipant, {
    nullable: true,
    description:
      'Its best participant without a diploma, for whom its appeals are made. One with the minimum score goes before any without it. Null where all have a diploma.',
  })
  nextInLine(@Root() province: Province): Participant | null {
    return province.nextInLine;
  }

  @FieldResolver(() => [Int], { description: 'Its places, best first. Equals share the better place.' })
  places(@Root() province: Province): number[] {
    return province.listPlaces();
  }

  @FieldResolver(() => [OlympiadRival], {
    nullable: true,
    description:
      'One smallest set of provinces whose removal wins it another diploma: the most helpful first, then by number, ' +
      'whatever the order of the input. Null where none exists. A set can hold most provinces, so page it under a long list.',
  })
  @Cost({
    work: () => 4,
    length: (province: Province, page: RivalPageArgs) => (page.among ? 0 : province.rivalCount(page)),
  })
  appealAgainst(@Root() province: Province, @Args() page: RivalPageArgs): Rival[] | null {
    return province.rivalPage(page);
  }
}

@Resolver(() => OlympiadParticipant)
export class ParticipantResolver {
  @FieldResolver(() => String, CELL)
  cell(@Root() participant: Participant, @Args() { column }: CellArgs): string | null {
    return participant.cell(column);
  }
}
