import type { TabName } from '../state/store';

/** The label of each role that a tab's columns can have. */
export const ROLES: Record<TabName, Readonly<Record<string, string>>> = {
  draft: {
    name: 'Name',
    height: 'Height',
    wingspan: 'Wingspan',
    points: 'Points',
    rebounds: 'Rebounds',
    assists: 'Assists',
    games: 'Divide totals by games',
  },
  tournament: {},
  olympiad: { province: 'Province', name: 'Name', score: 'Score (high wins)', rank: 'Place (low wins)' },
};
