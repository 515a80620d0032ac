import type { Limit } from '../input/limits';

export interface InputSizes {
  readonly maxPlayers: number;
  readonly maxRounds: number;
  readonly maxParticipants: number;
}

export type InputLimits = Readonly<Record<'players' | 'rounds' | 'participants', Limit>>;

export const ANY_SIZE: InputSizes = { maxPlayers: Infinity, maxRounds: Infinity, maxParticipants: Infinity };

export function inputLimits({ maxPlayers, maxRounds, maxParticipants }: InputSizes): InputLimits {
  const locally = 'run "umpire solve" on your own machine.';
  const inParts = `Send them in parts, or ${locally}`;
  return {
    players: { setting: 'MAX_PLAYERS', max: maxPlayers, unit: 'players', hint: inParts },
    rounds: { setting: 'MAX_ROUNDS', max: maxRounds, unit: 'rounds', hint: inParts },
    participants: {
      setting: 'MAX_PARTICIPANTS',
      max: maxParticipants,
      unit: 'participants',
      hint: `For more, ${locally}`,
    },
  };
}
