import { rankNamed } from '../../core/olympiad/named-ranking';
import { Solver } from '../../core/olympiad/solver';
import { Spellings } from '../../core/olympiad/spellings';
import type { Column } from '../../table/column';
import { type OrderColumn, valueAt } from './order';
import { entriesOf, type Results, resultsOf } from './results';

// Whether another reading of a table would change a diploma or a count of appeals.

/** A row that the other column has nothing for is a change too. */
export function changesByOrder(results: Results, order: OrderColumn): boolean {
  const values = Float64Array.from(results.ledger.kept.flatMap((row) => valueAt(order, row) ?? []));
  return values.length < results.values.length || differ(results, { ...results, order, values });
}

export function changesByProvince(results: Results, province: Column): boolean {
  const spellings = province.filled(results.ledger.kept);
  if (spellings.length < results.values.length) return true;
  return differ(results, { ...results, provinces: Spellings.of(spellings), indexes: undefined });
}

function differ(used: Results, other: Results): boolean {
  const { ledger, indexes } = used;
  if (indexes) return outcomeOf(used) !== outcomeOf(other);
  return ledger.split().some((share) => {
    const [first, second] = [used, other].map((each) =>
      outcomeOf(resultsOf(each, ledger.of(share), share.indexes)),
    );
    return first !== second;
  });
}

/** For each row of one contest: its own diploma, and its province's diplomas and fewest appeals. */
function outcomeOf(results: Results): string {
  const { teams, places } = entriesOf(results);
  const ranking = rankNamed(teams, places);
  const { quota, diplomas, minimumAppeals } = new Solver(ranking, results.share);
  const outcome = new Int32Array(3 * places.length);
  ranking.rowOf.forEach((row, participant) => {
    const province = ranking.provinceOf[participant];
    outcome.set([Number(places[row] <= quota), diplomas[province], minimumAppeals[province]], 3 * row);
  });
  return outcome.join();
}
