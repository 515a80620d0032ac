import { equal } from '@wry/equality';
import { useState } from 'react';

/** A value, or while it is held the one that it had before. */
export function useHeld<Value>(value: Value, isHeld: boolean): Value {
  const [held, setHeld] = useState(value);
  if (!isHeld && !equal(held, value)) setHeld(value);
  return isHeld ? held : value;
}
