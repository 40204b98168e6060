// Runs after the tests of the whole app, and judges every call that their functions made.
import { readFileSync } from 'node:fs';
import { runSimulation } from '@cloud-copilot/iam-simulate';
import { describe, expect, it } from 'vitest';
import { z } from 'zod';
import { localDeployment } from '#test/support/deployment.ts';
import { hasBrowser } from '#test/support/browser.ts';
import { testModel } from '#test/support/model.ts';
import { RECORD } from './record-calls.js';

const ACCOUNT = '000000000000';
const deployment = await localDeployment();
const all = (type: string) => deployment.all(type, z.any());

const functions = all('AWS::Lambda::Function').filter(({ metadata }) => metadata.Bundle);
const socketApi = all('AWS::ApiGatewayV2::Api').find(
  ({ properties }) => properties.ProtocolType === 'WEBSOCKET',
);

const record = readFileSync(RECORD, 'utf8').trim().split('\n');
const entries = [...new Set(record)].map((line) => JSON.parse(line));
const calls = entries.filter(({ caller }) => functions.some(({ id }) => id === caller));

function statementsOf(functionId: string) {
  const role = functions
    .find(({ id }) => id === functionId)
    .properties.Role.split('/')
    .at(-1);
  return all('AWS::IAM::Policy')
    .filter(({ properties }) => properties.Roles.includes(role))
    .flatMap(({ properties }) => properties.PolicyDocument.Statement);
}

const roles = new Map(functions.map(({ id }) => [id, statementsOf(id)]));

async function isAllowed({ caller, action, resource, partition = 'other' }, Statement) {
  const simulation = await runSimulation(
    {
      request: {
        principal: `arn:aws:iam::${ACCOUNT}:role/${caller}`,
        action,
        resource: { resource: resource.replace('SOCKET_API', socketApi.name), accountId: ACCOUNT },
        contextVariables: { 'dynamodb:LeadingKeys': [partition] },
      },
      identityPolicies: [{ name: caller, policy: { Version: '2012-10-17', Statement } }],
      serviceControlPolicies: [],
      resourceControlPolicies: [],
    },
    {},
  );
  return simulation.overallResult === 'Allowed';
}

async function denied(statementsFor = (caller: string) => roles.get(caller)) {
  const found: string[] = [];
  for (const call of calls) {
    const { caller, action, resource } = call;
    if (!(await isAllowed(call, statementsFor(caller)))) {
      found.push(`${caller} ${action} ${resource}`);
    }
  }
  return found;
}

it("allows every call by its function's synthesized role", async () => {
  expect(calls.length).toBeGreaterThan(functions.length);
  expect(await denied()).toEqual([]);
});

it("lets the automations' routes write the lanes, and nothing else of the site", async () => {
  const write = calls.find(
    ({ caller, action, partition }) =>
      caller.startsWith('Apiautomations') &&
      action === 'dynamodb:PutItem' &&
      partition === 'queue#',
  );
  const role = roles.get(write.caller);
  expect(await isAllowed(write, role)).toBe(true);
  expect(await isAllowed({ ...write, partition: 'app-config' }, role)).toBe(false);
});

it('gives each function every variable that it reads', () => {
  expect(entries.filter(({ missingVariable }) => missingVariable)).toEqual([]);
});

describe.runIf(hasBrowser() && (await testModel()))('when no test is skipped', () => {
  it('has run every function', () => {
    const idle = functions.filter(({ id }) => !calls.some(({ caller }) => caller === id));
    expect(idle.map(({ id }) => id)).toEqual([]);
  });

  it('would notice a grant that is taken away', async () => {
    const REMOVED = 's3:ListMultipartUploadParts';
    const without = (caller: string) =>
      JSON.parse(JSON.stringify(roles.get(caller)).replaceAll(REMOVED, 's3:GetObjectTagging'));
    expect(await denied(without)).toContainEqual(expect.stringMatching(`^Apiuploads.* ${REMOVED}`));
  });
});
