import { WebSocket } from 'ws';
import { PushMessage } from '#core/api/realtime.ts';
import type { App } from './app.ts';
import type { User } from './user.ts';

export function openSocket({ origin }: App, ticket: string) {
  return new Promise<WebSocket>((resolve, reject) => {
    const socket = new WebSocket(`${origin.replace('http', 'ws')}/_socket?ticket=${ticket}`);
    socket.on('open', () => resolve(socket)).on('error', reject);
  });
}

/** Gives a list that fills with what is pushed to the user. */
export async function listen(app: App, user: User) {
  const socket = await openSocket(app, (await user.api('createSocketTicket', {})).ticket);
  const messages: PushMessage[] = [];
  socket.on('message', (data: Buffer) => messages.push(PushMessage.parse(JSON.parse(`${data}`))));
  return messages;
}
