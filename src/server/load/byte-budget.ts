import type { GraphQLError } from 'graphql';
import { grouped } from '../../diagnostics/phrases';
import { overloaded } from '../errors';
import type { Pace } from './pace';

/** A body must fit this many times into what is free, so that large ones always leave room for smaller ones and for replies. */
const HEADROOM = 3;
/** Cutting off a client that holds less would free next to nothing. */
const LEAST_FREED = 4096;

/** One request's share of the budget: first its body, and then its reply. */
export interface Share {
  readonly pace: Pace;
  /** Closes the client's connection. */
  readonly cutOff: () => void;
  bytes: number;
}

/**
 * The bytes of bodies and replies that the server holds, from a request's head until its reply has been read.
 * When room is short, clients that have stalled are cut off to make more.
 */
export class ByteBudget {
  held = 0;
  /** Those of the requests in flight, oldest first. */
  readonly shares = new Set<Share>();

  constructor(private readonly max: number) {}

  add(share: Share): void {
    this.shares.add(share);
    this.held += share.bytes;
  }

  /** Counts these bytes in place of the share's earlier ones, unless it has been released. */
  hold(share: Share, bytes: number): void {
    if (!this.shares.has(share)) return;
    this.held += bytes - share.bytes;
    share.bytes = bytes;
  }

  release(share: Share): void {
    if (this.shares.delete(share)) this.held -= share.bytes;
  }

  /** Says whether a body may be this large. Alone, any is taken. @param own What its request holds already. */
  makeRoomForBody(bytes: number, own = 0): boolean {
    return this.freeDownTo(own + Math.max(0, this.max - HEADROOM * bytes));
  }

  /** Says whether a reply of any size may be added. */
  makeRoomForReply(): boolean {
    return this.freeDownTo(this.max);
  }

  cutOffIfStalled(share: Share): void {
    if (!share.pace.isStalled) return;
    this.release(share);
    share.cutOff();
  }

  refusal(): GraphQLError {
    return overloaded(
      `Other requests and replies fill the ${grouped(this.max)} bytes that MAX_BUFFERED_BYTES allows.`,
    );
  }

  private freeDownTo(most: number): boolean {
    for (const share of this.shares) {
      if (this.held <= most) break;
      if (share.bytes >= LEAST_FREED) this.cutOffIfStalled(share);
    }
    return this.held <= most;
  }
}
