import type { GraphQLError } from 'graphql';
import { grouped } from '../../input/phrases';
import { overloaded } from '../errors';
import { type Client, Stalls } from './stalls';

/** A body must fit this many times into what is free, so that large ones always leave room for smaller ones and for replies. */
const HEADROOM = 3;

/**
 * The bytes of bodies and replies that the server holds, from a request's head until its reply has been read.
 * When room is short, clients that have stalled are cut off to make more.
 */
export class ByteBudget {
  held = 0;
  private readonly shares = new Map<Client, number>();
  private readonly stalls = new Stalls();

  constructor(private readonly max: number) {}

  open(client: Client): void {
    this.shares.set(client, 0);
    this.stalls.watch(client);
  }

  /** Counts these bytes in place of the client's earlier ones. */
  hold(client: Client, bytes: number): void {
    const own = this.shares.get(client);
    if (own === undefined) return;
    this.held += bytes - own;
    this.shares.set(client, bytes);
  }

  /** Nothing is counted for the client afterwards. */
  release(client: Client): void {
    this.hold(client, 0);
    this.shares.delete(client);
    this.stalls.forget(client);
  }

  /** Says whether the client's body may be this large. Alone, any body is taken. */
  makeRoomForBody(client: Client, bytes: number): boolean {
    const own = this.shares.get(client) ?? 0;
    return this.freeDownTo(own + Math.max(0, this.max - HEADROOM * bytes));
  }

  /** Says whether a reply of any size may be added. */
  makeRoomForReply(): boolean {
    return this.freeDownTo(this.max);
  }

  refusal(): GraphQLError {
    return overloaded(
      `Other requests and replies fill the ${grouped(this.max)} bytes that MAX_BUFFERED_BYTES allows.`,
    );
  }

  private freeDownTo(most: number): boolean {
    for (const client of this.held > most ? this.stalls.stalled : []) {
      if (!this.shares.get(client)) continue;
      this.release(client);
      client.cutOff();
      if (this.held <= most) break;
    }
    return this.held <= most;
  }
}
