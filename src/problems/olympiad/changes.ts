import { Solver } from '../../core/olympiad/solver';
import { type OrderColumn, valueAt } from './order';
import { rankingOf, type Results } from './results';

// Whether another reading of one contest would change a diploma or a count of appeals.

/** A row that the other column has nothing for is a change too. */
export function changesByOrder(results: Results, order: OrderColumn): boolean {
  const values = Float64Array.from(results.ledger.kept.flatMap((row) => valueAt(order, row) ?? []));
  return values.length < results.values.length || changesWith(results, { order, values });
}

export function changesWith(results: Results, other: Partial<Results>): boolean {
  const [first, second] = [results, { ...results, ...other }].map(verdictsOf);
  return first.some((verdict, at) => verdict !== second[at]);
}

/** For each row: its own diploma, and its province's diplomas and fewest appeals. */
function verdictsOf(results: Results): Int32Array {
  const ranking = rankingOf(results);
  const { quota, diplomas, minimumAppeals } = new Solver(ranking, results.share);
  const verdicts = new Int32Array(3 * ranking.rowOf.length);
  ranking.rowOf.forEach((row, participant) => {
    const province = ranking.provinceOf[participant];
    verdicts.set(
      [Number(ranking.placeOf[participant] <= quota), diplomas[province], minimumAppeals[province]],
      3 * row,
    );
  });
  return verdicts;
}
