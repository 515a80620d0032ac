import type { NoticePage } from '../../services/answer';
import type { Olympiad, ProvinceQuery } from '../../services/olympiad/olympiad';
import type { Outcome } from '../../services/olympiad/outcome';
import type { Province, Rival } from '../../services/olympiad/province';
import { type Page, pageLength } from '../../services/paging';
import { contestOutputTally, noticesTally } from '../common/answer.tally';
import { jsonBytes, NOTHING, once, sum, type Tally, texts, unlessRefused } from '../pricing/tally';
import { WORK } from '../pricing/work';

export function olympiadTally(olympiad: Olympiad): Tally {
  // A long name can be a rival many thousands of times, so each is measured once.
  const measured = once(() => new Uint32Array(olympiad.provinceCount + 1));
  const nameBytes = (rival: Rival): number => (measured()[rival.number] ||= jsonBytes(rival.name));

  return {
    count: 1,
    fields: {
      contestOutput: () => contestOutputTally(olympiad),
      notices: (page: NoticePage) => noticesTally(olympiad, page),
      minimumAppeals: () => ({ count: olympiad.provinceCount }),
      provinces: (page: Page) =>
        provincesTally(
          pageLength(olympiad.provinceCount, page),
          once(() => olympiad.provincePage(page)),
          nameBytes,
        ),
      province: (query: ProvinceQuery) =>
        unlessRefused(() => {
          const province = olympiad.findProvince(query);
          return province ? provincesTally(1, () => [province], nameBytes) : NOTHING;
        }),
      afterAppeals: ({ against }: { against: number[] }) =>
        unlessRefused(() => outcomeTally(olympiad.uphold(against), olympiad.participantCount)),
    },
  };
}

function provincesTally(
  count: number,
  provinces: () => readonly Province[],
  nameBytes: (rival: Rival) => number,
): Tally {
  const rivalsTally = (page: Page): Tally => {
    const rivalCount = sum(provinces(), (province) => province.rivalCount(page));
    const name = (): Tally => ({
      count: rivalCount,
      textBytes: sum(provinces(), (province) => sum(province.rivalPage(page) ?? [], nameBytes)),
      work: count * WORK.rivalPage,
    });
    return { count: rivalCount, work: count * WORK.rivalPage, fields: { name } };
  };

  return {
    count,
    fields: {
      name: () => ({ count, textBytes: sum(provinces(), nameBytes) }),
      places: () => ({ count: sum(provinces(), ({ size }) => size) }),
      appealAgainst: rivalsTally,
    },
  };
}

function outcomeTally(outcome: Outcome, participantCount: number): Tally {
  return {
    count: 1,
    work: participantCount * WORK.newPlace,
    fields: {
      places: ({ province }: { province: number }) => ({ count: outcome.listPlaces(province)?.length ?? 0 }),
      changes: (page: Page) => {
        const changes = outcome.changePage(page);
        return { count: changes.length, fields: { name: () => texts(changes, ({ name }) => name) } };
      },
    },
  };
}
