interface Result<Data> {
  readonly loading: boolean;
  readonly data?: Data;
  readonly previousData?: Data;
}

/** The answer, or the last one while the next loads: a pager that vanished would take the focus with it. */
export function latest<Data>({ loading, data, previousData }: Result<Data>): Data | undefined {
  return loading ? (data ?? previousData) : data;
}
