import type { GraphQLError } from 'graphql';
import { grouped } from '../../input/phrases';
import { overloaded } from '../errors';

/** A body must fit this many times into what is free, so that large ones always leave room for smaller ones and for replies. */
const HEADROOM = 3;

/** One request's share of the budget: first its body, and then its reply. */
export interface Share {
  /** Counts these bytes in place of the earlier ones. */
  hold(bytes: number): void;
  /** Ends the share. Nothing is counted for it afterwards. */
  release(): void;
}

/** The bytes of bodies and replies that the server holds, from a request's head until its reply has been read. */
export class ByteBudget {
  held = 0;

  constructor(private readonly max: number) {}

  get isSpent(): boolean {
    return this.held > this.max;
  }

  /** @param own What the request holds already. Alone, any body is taken. */
  hasRoomFor(bytes: number, own = 0): boolean {
    const others = this.held - own;
    return others === 0 || others + HEADROOM * bytes <= this.max;
  }

  open(): Share {
    let own: number | undefined = 0;
    const hold = (bytes: number): void => {
      if (own === undefined) return;
      this.held += bytes - own;
      own = bytes;
    };
    return {
      hold,
      release() {
        hold(0);
        own = undefined;
      },
    };
  }

  refusal(): GraphQLError {
    return overloaded(
      `Other requests and replies fill the ${grouped(this.max)} bytes that MAX_BUFFERED_BYTES allows.`,
    );
  }
}
