/** Stands in a sheet's text for a formula that has no true value saved. It is an error only in a cell that is needed. */
export const UNCALCULATED = '#UNCALCULATED';
