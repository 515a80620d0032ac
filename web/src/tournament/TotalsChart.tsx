import type { ReactNode } from 'react';
import { counted, formatNumber } from '../common/format';
import type { StandingFragment } from '../generated/graphql';

/** Totals never fall, so a line through this many evenly spaced rounds hides no peak. */
const MOST_POINTS = 500;

/** Axis labels from 0 to at least `most`, in steps of 1, 2 or 5 times a power of ten. */
function ticksTo(most: number, mostSteps: number): number[] {
  const unit = 10 ** Math.floor(Math.log10(Math.max(most / mostSteps, 1)));
  const step = unit * ([1, 2, 5].find((factor) => factor * unit * mostSteps >= most) ?? 10);
  return Array.from({ length: Math.ceil(Math.max(most, 1) / step) + 1 }, (_, index) => index * step);
}

interface Props {
  players: readonly StandingFragment[];
  rounds: readonly { readonly totals: readonly number[] }[];
}

export function TotalsChart({ players, rounds }: Props): ReactNode {
  if (rounds.length === 0) return null;
  const candyTicks = ticksTo(Math.max(...players.map(({ candies }) => candies)), 7);
  const top = Math.max(...candyTicks);
  const steps = Math.min(rounds.length, MOST_POINTS);
  const drawn = Array.from({ length: steps + 1 }, (_, step) => Math.round((step * rounds.length) / steps));

  const x = (round: number): number => (100 * round) / rounds.length;
  const y = (candies: number): number => 100 - (100 * candies) / top;
  const points = (seat: number): string =>
    drawn.map((round) => `${x(round)},${y(rounds[round - 1]?.totals[seat - 1] ?? 0)}`).join(' ');

  return (
    <figure className="card chart">
      <figcaption className="heading">
        <h3>Candies, round by round</h3>
        <ul className="legend">
          {players.map(({ seat, name }) => (
            <li key={seat} data-seat={seat}>
              {name}
            </li>
          ))}
        </ul>
      </figcaption>
      <svg role="img" aria-label={`Running totals over ${counted(rounds.length, 'round')}`}>
        {candyTicks.map((candies) => (
          <g key={candies}>
            <line x2="100%" y1={`${y(candies)}%`} y2={`${y(candies)}%`} />
            <text y={`${y(candies)}%`} dx="-8" dy="4" textAnchor="end">
              {formatNumber(candies)}
            </text>
          </g>
        ))}
        {ticksTo(rounds.length, rounds.length < 1000 ? 7 : 3)
          .filter((round) => round <= rounds.length)
          .map((round) => (
            <text key={round} x={`${x(round)}%`} y="100%" dy="20" textAnchor="middle">
              {formatNumber(round)}
            </text>
          ))}
        {/* Only the lines stretch to fit, so the labels keep their size on a phone. */}
        <svg viewBox="0 0 100 100" preserveAspectRatio="none">
          {players.map(({ seat }) => (
            <polyline key={seat} data-seat={seat} points={points(seat)} />
          ))}
        </svg>
      </svg>
    </figure>
  );
}
