import type { ComponentProps, ReactNode } from 'react';
import { noteTyping } from '../state/typing';

interface Props extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  value: string;
  onChange: (value: string) => void;
}

/** An input whose value goes into a query, which then waits for the typing to pause. */
export function TextInput({ onChange, ...props }: Props): ReactNode {
  return (
    <input
      autoComplete="off"
      {...props}
      onChange={({ target }) => {
        noteTyping();
        onChange(target.value);
      }}
    />
  );
}
