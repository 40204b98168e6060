import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { openDatabase } from '#local/disk/database.ts';
import { temporaryFolder } from '../aws/loopback.ts';

let folder, database;
const put = (key, value) => database.commit([{ type: 'put', key, value }]);

beforeEach(async () => {
  folder = temporaryFolder();
  database = await openDatabase(folder);
  await put('kept', 1);
  await expect(put('refused', undefined)).rejects.toThrow('Value cannot be null or undefined');
});
afterEach(async () => {
  await database.close();
  rmSync(folder, { recursive: true });
});

describe('after a write has failed', () => {
  it('holds a read back while the next write reopens the database', async () => {
    const reading = new Promise((resolve) => database.once('closed', resolve))
      .then(() => database.ready())
      .then(() => database.getSync('kept'));
    await put('later', 2);
    expect(await reading).toBe(1);
  });

  it('recovers from a reopening that fails', async () => {
    const current = join(folder, 'CURRENT');
    const content = readFileSync(current);
    writeFileSync(current, 'unreadable');
    await expect(put('later', 2)).rejects.toThrow('Database failed to open');
    await expect(database.ready()).rejects.toThrow('Database failed to open');

    writeFileSync(current, content);
    await database.ready();
    await put('last', 3);
    expect(await database.keys().all()).toEqual(['kept', 'last']);
  });

  it('never takes a missing file as leave to start an empty database', async () => {
    renameSync(join(folder, 'CURRENT'), join(folder, 'aside'));
    await expect(put('later', 2)).rejects.toThrow('Database failed to open');

    renameSync(join(folder, 'aside'), join(folder, 'CURRENT'));
    await database.ready();
    expect(database.getSync('kept')).toBe(1);
  });

  it('stays closed once it has been closed', async () => {
    await database.close();
    await expect(put('later', 2)).rejects.toThrow('Database is not open');
  });
});
