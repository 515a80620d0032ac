/** Internal type. DO NOT USE DIRECTLY. */
type Exact<T extends { [key: string]: unknown }> = { [K in keyof T]: T[K] };
/** Internal type. DO NOT USE DIRECTLY. */
export type Incremental<T> = T | { [P in keyof T]?: P extends ' $fragmentName' | '__typename' ? T[P] : never };
import type { TypedDocumentNode as DocumentNode } from '@graphql-typed-document-node/core';
/** Where a value lies against its metric's range, worst first. */
export type DraftBand =
  /** More than `high`. */
  | 'ABOVE_RANGE'
  /** Less than `low`. */
  | 'BELOW_RANGE'
  /** At least `low`, and less than `midpoint`. */
  | 'LOWER_HALF'
  /** From `midpoint` to `high`, both included. */
  | 'UPPER_HALF';

/** Where a prospect is worth picking, best first. */
export type DraftCategory =
  /** Code 1: worth a first-round pick. */
  | 'FIRST_ROUND'
  /** Code 2: worth a second-round pick. */
  | 'SECOND_ROUND'
  /** Code 3: not worth a pick. */
  | 'UNDRAFTED'
  /** Code 0: rare size and skill together. */
  | 'UNICORN';

/** Columns to use where they are not recognised or are ambiguous. Each is a header, or a position from 1 such as "#7". Contest text has no columns. */
export type DraftColumnsInput = {
  /** The column of assists a game. Left out, it is found by its header. */
  readonly assists?: string | null | undefined;
  /** The column of games played, to divide season totals of points, rebounds and assists by. Left out, nothing is divided. Zero games is a missing value. */
  readonly games?: string | null | undefined;
  /** The column of heights, in any unit. Left out, it is found by its header. */
  readonly height?: string | null | undefined;
  /** The column of players' names, which a table need not have. Left out, it is found by its header. */
  readonly name?: string | null | undefined;
  /** The column of points a game. Left out, it is found by its header. */
  readonly points?: string | null | undefined;
  /** The column of rebounds a game. Left out, it is found by its header. */
  readonly rebounds?: string | null | undefined;
  /** The column of wingspans, in any unit. Left out, it is found by its header. */
  readonly wingspan?: string | null | undefined;
};

/** The five things that a prospect is graded on. */
export type DraftMetric =
  /** Assists a game. Standard range: 3 to 7. */
  | 'ASSISTS'
  /** Height in centimetres. Standard range: 190 to 220. */
  | 'HEIGHT'
  /** Points a game. Standard range: 10 to 20. */
  | 'POINTS'
  /** Rebounds a game. Standard range: 2 to 6. */
  | 'REBOUNDS'
  /** Wingspan in centimetres. Standard range: 200 to 250. */
  | 'WINGSPAN';

/** The grading rules, in the order they are tried. The first one met decides. */
export type DraftRule =
  /** FIRST_ROUND: no metric is below range, and three are in the upper half or above. */
  | 'NONE_BELOW_THREE_UPPER'
  /** UNDRAFTED: none of the other rules is met. */
  | 'NO_RULE_MET'
  /** SECOND_ROUND: one metric is above range, and another is in the upper half or above. */
  | 'ONE_ABOVE_ONE_UPPER'
  /** UNICORN: three or more metrics are above range, height or wingspan among them. */
  | 'THREE_ABOVE_WITH_SIZE'
  /** SECOND_ROUND: three metrics are in the upper half or above. */
  | 'THREE_UPPER'
  /** FIRST_ROUND: two metrics are above range, and a third is in the upper half or above. */
  | 'TWO_ABOVE_ONE_UPPER';

/** Columns to use where they are not recognised or are ambiguous. Each is a header, or a position from 1 such as "#7". Contest text has no columns. Give at most one of `score` and `rank`. */
export type OlympiadColumnsInput = {
  /** The column of participants' names, which a table need not have. Left out, it is found by its header. */
  readonly name?: string | null | undefined;
  /** The column of provinces. Left out, it is found by its header. */
  readonly province?: string | null | undefined;
  /** The column of places, where lower is better. Left out, it is found by its header. */
  readonly rank?: string | null | undefined;
  /** The column of scores, where higher is better. Left out, it is found by its header. */
  readonly score?: string | null | undefined;
};

export type NoticeFragment = { readonly message: string, readonly line: number | null };

export type DraftQueryVariables = Exact<{
  text: string;
  columns?: DraftColumnsInput | null | undefined;
  skipIncompleteRows: boolean;
  UNICORN?: number;
  FIRST_ROUND?: number;
  SECOND_ROUND?: number;
  UNDRAFTED?: number;
  limit: number;
  noticeLimit: number;
}>;


export type DraftQuery = { readonly board: { readonly playerCount: number, readonly skippedCount: number, readonly counts: ReadonlyArray<{ readonly category: DraftCategory, readonly count: number }>, readonly rubric: ReadonlyArray<{ readonly metric: DraftMetric, readonly low: number, readonly high: number }>, readonly UNICORN: ReadonlyArray<{ readonly number: number, readonly name: string | null, readonly rule: DraftRule, readonly ratings: ReadonlyArray<{ readonly metric: DraftMetric, readonly value: number, readonly band: DraftBand }>, readonly promotions: ReadonlyArray<{ readonly metric: DraftMetric, readonly band: DraftBand, readonly threshold: number, readonly category: DraftCategory }> }>, readonly FIRST_ROUND: ReadonlyArray<{ readonly number: number, readonly name: string | null, readonly rule: DraftRule, readonly ratings: ReadonlyArray<{ readonly metric: DraftMetric, readonly value: number, readonly band: DraftBand }>, readonly promotions: ReadonlyArray<{ readonly metric: DraftMetric, readonly band: DraftBand, readonly threshold: number, readonly category: DraftCategory }> }>, readonly SECOND_ROUND: ReadonlyArray<{ readonly number: number, readonly name: string | null, readonly rule: DraftRule, readonly ratings: ReadonlyArray<{ readonly metric: DraftMetric, readonly value: number, readonly band: DraftBand }>, readonly promotions: ReadonlyArray<{ readonly metric: DraftMetric, readonly band: DraftBand, readonly threshold: number, readonly category: DraftCategory }> }>, readonly UNDRAFTED: ReadonlyArray<{ readonly number: number, readonly name: string | null, readonly rule: DraftRule, readonly ratings: ReadonlyArray<{ readonly metric: DraftMetric, readonly value: number, readonly band: DraftBand }>, readonly promotions: ReadonlyArray<{ readonly metric: DraftMetric, readonly band: DraftBand, readonly threshold: number, readonly category: DraftCategory }> }>, readonly notices: ReadonlyArray<{ readonly message: string, readonly line: number | null }> } | null };

export type RangeFragment = { readonly metric: DraftMetric, readonly low: number, readonly high: number };

export type PlayerFragment = { readonly number: number, readonly name: string | null, readonly rule: DraftRule, readonly ratings: ReadonlyArray<{ readonly metric: DraftMetric, readonly value: number, readonly band: DraftBand }>, readonly promotions: ReadonlyArray<{ readonly metric: DraftMetric, readonly band: DraftBand, readonly threshold: number, readonly category: DraftCategory }> };

export type RatingFragment = { readonly metric: DraftMetric, readonly value: number, readonly band: DraftBand };

export type ProvincesQueryVariables = Exact<{
  text: string;
  columns?: OlympiadColumnsInput | null | undefined;
  offset: number;
  limit: number;
  noticeLimit: number;
}>;


export type ProvincesQuery = { readonly olympiad: { readonly provinceCount: number, readonly participantCount: number, readonly quota: number, readonly diplomaCount: number, readonly provinces: ReadonlyArray<{ readonly name: string, readonly diplomas: number, readonly minimumAppeals: number | null }>, readonly notices: ReadonlyArray<{ readonly message: string, readonly line: number | null }> } | null };

export type ProvinceRowFragment = { readonly name: string, readonly diplomas: number, readonly minimumAppeals: number | null };

export type AppealQueryVariables = Exact<{
  text: string;
  columns?: OlympiadColumnsInput | null | undefined;
  name: string;
}>;


export type AppealQuery = { readonly olympiad: { readonly province: { readonly name: string, readonly diplomas: number, readonly places: ReadonlyArray<number>, readonly appealAgainst: ReadonlyArray<{ readonly number: number, readonly name: string }> | null } | null } | null };

export type OutcomeQueryVariables = Exact<{
  text: string;
  columns?: OlympiadColumnsInput | null | undefined;
  against: ReadonlyArray<number> | number;
}>;


export type OutcomeQuery = { readonly olympiad: { readonly diplomaCount: number, readonly afterAppeals: { readonly diplomaCount: number, readonly participantCount: number, readonly quota: number, readonly changes: ReadonlyArray<{ readonly name: string, readonly diplomasBefore: number, readonly diplomasAfter: number }> } | null } | null };

export type TournamentQueryVariables = Exact<{
  text: string;
  noticeLimit: number;
}>;


export type TournamentQuery = { readonly tournament: { readonly players: ReadonlyArray<{ readonly seat: number, readonly name: string, readonly place: number, readonly candies: number, readonly soleWins: number, readonly sharedWins: number }>, readonly rounds: ReadonlyArray<{ readonly totals: ReadonlyArray<number> }>, readonly notices: ReadonlyArray<{ readonly message: string, readonly line: number | null }> } | null };

export type StandingFragment = { readonly seat: number, readonly name: string, readonly place: number, readonly candies: number, readonly soleWins: number, readonly sharedWins: number };

export const NoticeFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Notice"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"InputNotice"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"line"}}]}}]} as unknown as DocumentNode<NoticeFragment, unknown>;
export const RangeFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Range"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DraftRange"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"metric"}},{"kind":"Field","name":{"kind":"Name","value":"low"}},{"kind":"Field","name":{"kind":"Name","value":"high"}}]}}]} as unknown as DocumentNode<RangeFragment, unknown>;
export const RatingFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Rating"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DraftRating"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"metric"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"band"}}]}}]} as unknown as DocumentNode<RatingFragment, unknown>;
export const PlayerFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Player"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DraftAssessment"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"rule"}},{"kind":"Field","name":{"kind":"Name","value":"ratings"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Rating"}}]}},{"kind":"Field","name":{"kind":"Name","value":"promotions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"metric"}},{"kind":"Field","name":{"kind":"Name","value":"band"}},{"kind":"Field","name":{"kind":"Name","value":"threshold"}},{"kind":"Field","name":{"kind":"Name","value":"category"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Rating"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DraftRating"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"metric"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"band"}}]}}]} as unknown as DocumentNode<PlayerFragment, unknown>;
export const ProvinceRowFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ProvinceRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"OlympiadProvince"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"diplomas"}},{"kind":"Field","name":{"kind":"Name","value":"minimumAppeals"}}]}}]} as unknown as DocumentNode<ProvinceRowFragment, unknown>;
export const StandingFragmentDoc = {"kind":"Document","definitions":[{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Standing"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"RpsPlayer"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"seat"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"place"}},{"kind":"Field","name":{"kind":"Name","value":"candies"}},{"kind":"Field","name":{"kind":"Name","value":"soleWins"}},{"kind":"Field","name":{"kind":"Name","value":"sharedWins"}}]}}]} as unknown as DocumentNode<StandingFragment, unknown>;
export const DraftDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Draft"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"text"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"columns"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"DraftColumnsInput"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"skipIncompleteRows"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Boolean"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"UNICORN"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},"defaultValue":{"kind":"IntValue","value":"0"}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"FIRST_ROUND"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},"defaultValue":{"kind":"IntValue","value":"0"}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"SECOND_ROUND"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},"defaultValue":{"kind":"IntValue","value":"0"}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"UNDRAFTED"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}},"defaultValue":{"kind":"IntValue","value":"0"}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"limit"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"noticeLimit"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"board"},"name":{"kind":"Name","value":"draftCategoryFromText"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"text"},"value":{"kind":"Variable","name":{"kind":"Name","value":"text"}}},{"kind":"Argument","name":{"kind":"Name","value":"columns"},"value":{"kind":"Variable","name":{"kind":"Name","value":"columns"}}},{"kind":"Argument","name":{"kind":"Name","value":"skipIncompleteRows"},"value":{"kind":"Variable","name":{"kind":"Name","value":"skipIncompleteRows"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"playerCount"}},{"kind":"Field","name":{"kind":"Name","value":"skippedCount"}},{"kind":"Field","name":{"kind":"Name","value":"counts"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"category"}},{"kind":"Field","name":{"kind":"Name","value":"count"}}]}},{"kind":"Field","name":{"kind":"Name","value":"rubric"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Range"}}]}},{"kind":"Field","alias":{"kind":"Name","value":"UNICORN"},"name":{"kind":"Name","value":"players"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"category"},"value":{"kind":"EnumValue","value":"UNICORN"}},{"kind":"Argument","name":{"kind":"Name","value":"offset"},"value":{"kind":"Variable","name":{"kind":"Name","value":"UNICORN"}}},{"kind":"Argument","name":{"kind":"Name","value":"limit"},"value":{"kind":"Variable","name":{"kind":"Name","value":"limit"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Player"}}]}},{"kind":"Field","alias":{"kind":"Name","value":"FIRST_ROUND"},"name":{"kind":"Name","value":"players"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"category"},"value":{"kind":"EnumValue","value":"FIRST_ROUND"}},{"kind":"Argument","name":{"kind":"Name","value":"offset"},"value":{"kind":"Variable","name":{"kind":"Name","value":"FIRST_ROUND"}}},{"kind":"Argument","name":{"kind":"Name","value":"limit"},"value":{"kind":"Variable","name":{"kind":"Name","value":"limit"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Player"}}]}},{"kind":"Field","alias":{"kind":"Name","value":"SECOND_ROUND"},"name":{"kind":"Name","value":"players"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"category"},"value":{"kind":"EnumValue","value":"SECOND_ROUND"}},{"kind":"Argument","name":{"kind":"Name","value":"offset"},"value":{"kind":"Variable","name":{"kind":"Name","value":"SECOND_ROUND"}}},{"kind":"Argument","name":{"kind":"Name","value":"limit"},"value":{"kind":"Variable","name":{"kind":"Name","value":"limit"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Player"}}]}},{"kind":"Field","alias":{"kind":"Name","value":"UNDRAFTED"},"name":{"kind":"Name","value":"players"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"category"},"value":{"kind":"EnumValue","value":"UNDRAFTED"}},{"kind":"Argument","name":{"kind":"Name","value":"offset"},"value":{"kind":"Variable","name":{"kind":"Name","value":"UNDRAFTED"}}},{"kind":"Argument","name":{"kind":"Name","value":"limit"},"value":{"kind":"Variable","name":{"kind":"Name","value":"limit"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Player"}}]}},{"kind":"Field","name":{"kind":"Name","value":"notices"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"limit"},"value":{"kind":"Variable","name":{"kind":"Name","value":"noticeLimit"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Notice"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Rating"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DraftRating"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"metric"}},{"kind":"Field","name":{"kind":"Name","value":"value"}},{"kind":"Field","name":{"kind":"Name","value":"band"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Range"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DraftRange"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"metric"}},{"kind":"Field","name":{"kind":"Name","value":"low"}},{"kind":"Field","name":{"kind":"Name","value":"high"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Player"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"DraftAssessment"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"rule"}},{"kind":"Field","name":{"kind":"Name","value":"ratings"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Rating"}}]}},{"kind":"Field","name":{"kind":"Name","value":"promotions"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"metric"}},{"kind":"Field","name":{"kind":"Name","value":"band"}},{"kind":"Field","name":{"kind":"Name","value":"threshold"}},{"kind":"Field","name":{"kind":"Name","value":"category"}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Notice"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"InputNotice"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"line"}}]}}]} as unknown as DocumentNode<DraftQuery, DraftQueryVariables>;
export const ProvincesDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Provinces"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"text"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"columns"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"OlympiadColumnsInput"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"offset"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"limit"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"noticeLimit"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"olympiad"},"name":{"kind":"Name","value":"olympiadAppealsFromText"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"text"},"value":{"kind":"Variable","name":{"kind":"Name","value":"text"}}},{"kind":"Argument","name":{"kind":"Name","value":"columns"},"value":{"kind":"Variable","name":{"kind":"Name","value":"columns"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"provinceCount"}},{"kind":"Field","name":{"kind":"Name","value":"participantCount"}},{"kind":"Field","name":{"kind":"Name","value":"quota"}},{"kind":"Field","name":{"kind":"Name","value":"diplomaCount"}},{"kind":"Field","name":{"kind":"Name","value":"provinces"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"offset"},"value":{"kind":"Variable","name":{"kind":"Name","value":"offset"}}},{"kind":"Argument","name":{"kind":"Name","value":"limit"},"value":{"kind":"Variable","name":{"kind":"Name","value":"limit"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"ProvinceRow"}}]}},{"kind":"Field","name":{"kind":"Name","value":"notices"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"limit"},"value":{"kind":"Variable","name":{"kind":"Name","value":"noticeLimit"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Notice"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"ProvinceRow"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"OlympiadProvince"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"diplomas"}},{"kind":"Field","name":{"kind":"Name","value":"minimumAppeals"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Notice"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"InputNotice"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"line"}}]}}]} as unknown as DocumentNode<ProvincesQuery, ProvincesQueryVariables>;
export const AppealDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Appeal"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"text"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"columns"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"OlympiadColumnsInput"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"name"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"olympiad"},"name":{"kind":"Name","value":"olympiadAppealsFromText"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"text"},"value":{"kind":"Variable","name":{"kind":"Name","value":"text"}}},{"kind":"Argument","name":{"kind":"Name","value":"columns"},"value":{"kind":"Variable","name":{"kind":"Name","value":"columns"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"province"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"name"},"value":{"kind":"Variable","name":{"kind":"Name","value":"name"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"diplomas"}},{"kind":"Field","name":{"kind":"Name","value":"places"}},{"kind":"Field","name":{"kind":"Name","value":"appealAgainst"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"number"}},{"kind":"Field","name":{"kind":"Name","value":"name"}}]}}]}}]}}]}}]} as unknown as DocumentNode<AppealQuery, AppealQueryVariables>;
export const OutcomeDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Outcome"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"text"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"columns"}},"type":{"kind":"NamedType","name":{"kind":"Name","value":"OlympiadColumnsInput"}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"against"}},"type":{"kind":"NonNullType","type":{"kind":"ListType","type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"olympiad"},"name":{"kind":"Name","value":"olympiadAppealsFromText"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"text"},"value":{"kind":"Variable","name":{"kind":"Name","value":"text"}}},{"kind":"Argument","name":{"kind":"Name","value":"columns"},"value":{"kind":"Variable","name":{"kind":"Name","value":"columns"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"diplomaCount"}},{"kind":"Field","name":{"kind":"Name","value":"afterAppeals"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"against"},"value":{"kind":"Variable","name":{"kind":"Name","value":"against"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"diplomaCount"}},{"kind":"Field","name":{"kind":"Name","value":"participantCount"}},{"kind":"Field","name":{"kind":"Name","value":"quota"}},{"kind":"Field","name":{"kind":"Name","value":"changes"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"diplomasBefore"}},{"kind":"Field","name":{"kind":"Name","value":"diplomasAfter"}}]}}]}}]}}]}}]} as unknown as DocumentNode<OutcomeQuery, OutcomeQueryVariables>;
export const TournamentDocument = {"kind":"Document","definitions":[{"kind":"OperationDefinition","operation":"query","name":{"kind":"Name","value":"Tournament"},"variableDefinitions":[{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"text"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"String"}}}},{"kind":"VariableDefinition","variable":{"kind":"Variable","name":{"kind":"Name","value":"noticeLimit"}},"type":{"kind":"NonNullType","type":{"kind":"NamedType","name":{"kind":"Name","value":"Int"}}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","alias":{"kind":"Name","value":"tournament"},"name":{"kind":"Name","value":"rpsTournamentFromText"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"text"},"value":{"kind":"Variable","name":{"kind":"Name","value":"text"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"players"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Standing"}}]}},{"kind":"Field","name":{"kind":"Name","value":"rounds"},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"totals"}}]}},{"kind":"Field","name":{"kind":"Name","value":"notices"},"arguments":[{"kind":"Argument","name":{"kind":"Name","value":"limit"},"value":{"kind":"Variable","name":{"kind":"Name","value":"noticeLimit"}}}],"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"FragmentSpread","name":{"kind":"Name","value":"Notice"}}]}}]}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Standing"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"RpsPlayer"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"seat"}},{"kind":"Field","name":{"kind":"Name","value":"name"}},{"kind":"Field","name":{"kind":"Name","value":"place"}},{"kind":"Field","name":{"kind":"Name","value":"candies"}},{"kind":"Field","name":{"kind":"Name","value":"soleWins"}},{"kind":"Field","name":{"kind":"Name","value":"sharedWins"}}]}},{"kind":"FragmentDefinition","name":{"kind":"Name","value":"Notice"},"typeCondition":{"kind":"NamedType","name":{"kind":"Name","value":"InputNotice"}},"selectionSet":{"kind":"SelectionSet","selections":[{"kind":"Field","name":{"kind":"Name","value":"message"}},{"kind":"Field","name":{"kind":"Name","value":"line"}}]}}]} as unknown as DocumentNode<TournamentQuery, TournamentQueryVariables>;