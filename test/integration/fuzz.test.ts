// Every route of the contract is sent a good request, and then that request with parts of it gone
// wrong. Those may be refused, but are never our fault.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { z } from 'zod';
import { contract, type EndpointName } from '#core/api/contract.ts';
import { type Endpoint, hasBody, pathParameters } from '#core/api/endpoint.ts';
import { useEveryRoute } from './support/good-requests.ts';
import { useApp } from './support/harness.ts';

const REQUESTS_A_ROUTE = Number(process.env.FUZZ_RUNS ?? 20);

const [{ app, admin, stripe, goodRequest }, withoutStripe] = await Promise.all([
  useEveryRoute(),
  useApp(),
]);

/** None of it is an address, so no route can be made to call out. */
const AWKWARD = [
  ...['', ' ', '\0', '\ud800', '%', '../..', '__proto__', 'constructor', '#', 'İ', '𝒳'.repeat(90)],
  ...['x'.repeat(3000), 0, -1, 0.5, 2 ** 53, 1e300, 1e-300, null, true, [], {}, [[]], [null]],
];

/** Values of the shape that a JSON Schema describes, with any part of them gone wrong. */
function nearly(schema, depth = 0): fc.Arbitrary<unknown> {
  const wrong = fc.constantFrom(...AWKWARD);
  if (depth > 5) return wrong;
  return fc.oneof(
    { weight: 8, arbitrary: shapedLike(schema, depth + 1) },
    { weight: 1, arbitrary: wrong },
  );
}

function shapedLike(schema, depth: number): fc.Arbitrary<unknown> {
  const choices = schema.anyOf ?? schema.oneOf;
  if (choices) return fc.oneof(...choices.map((choice) => nearly(choice, depth)));
  if (schema.enum || 'const' in schema) return fc.constantFrom(...(schema.enum ?? [schema.const]));
  switch (schema.type) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {});
      const shape = Object.fromEntries(fields.map(([name, each]) => [name, nearly(each, depth)]));
      return fc.record(shape, { requiredKeys: schema.required ?? [] });
    }
    case 'array':
      return fc.array(nearly(schema.items ?? {}, depth), { maxLength: 3 });
    case 'integer':
    case 'number':
      return fc.integer({ min: 0, max: 3 });
    case 'boolean':
      return fc.boolean();
    default:
      return fc.oneof(
        fc.constantFrom('en', 'word', ...AWKWARD.filter((value) => typeof value === 'string')),
        fc.string({ unit: 'binary', maxLength: 12 }),
      );
  }
}

function send({ origin }, endpoint: Endpoint, token: string, input: object) {
  const fields = Object.entries(input).map(([name, value]) => [
    name,
    `${JSON.stringify(value)}`.replace(/^"|"$/g, ''),
  ]);
  let path: string = endpoint.path;
  for (const name of pathParameters(endpoint)) {
    const value = Object.fromEntries(fields)[name] || 'missing';
    path = path.replace(`{${name}}`, encodeURIComponent(value.toWellFormed()));
  }
  const query = hasBody(endpoint) ? '' : `?${new URLSearchParams(fields)}`;
  return fetch(origin + path + query, {
    method: endpoint.method,
    headers: { authorization: `Bearer ${token}` },
    body: hasBody(endpoint) ? JSON.stringify(input) : undefined,
  });
}

/** One or two of a route's fields, each with a value that may be wrong. */
function damageFor({ input }: Endpoint): object[] {
  const schema = z.toJSONSchema(input, { io: 'input', unrepresentable: 'any' });
  const fields = [schema, ...(schema.anyOf ?? [])].flatMap(({ properties = {} }) =>
    Object.entries(properties),
  );
  if (fields.length === 0) return [{ unknown: null }];
  const field = fc.oneof(
    ...fields.map(([name, each]) => fc.tuple(fc.constant(name), nearly(each))),
  );
  const damage = fc.array(field, { minLength: 1, maxLength: 2 }).map(Object.fromEntries);
  return fc.sample(damage, { seed: 1, numRuns: REQUESTS_A_ROUTE });
}

/** Only a site that takes no payments is asked for a plan. */
async function sceneFor(name: EndpointName) {
  const { user, request } = await goodRequest(name);
  if (name !== 'requestPlan') return { site: app, token: user.token, request };
  return { site: withoutStripe, token: (await withoutStripe.signUp()).token, request };
}

// Nonsense that is accepted as the site's config can close the site, so that route is last.
const routes = Object.entries<Endpoint>(contract).sort(
  ([a], [b]) => Number(a === 'updateAppConfig') - Number(b === 'updateAppConfig'),
);

it.each(routes)('%s succeeds, and no damage makes it answer 500', async (name, endpoint) => {
  const good = await sceneFor(name);
  if (name === 'receiveStripeEvent') {
    expect(await stripe.notify(app.origin, { customer: 'cus_other' })).toBe(200);
  } else {
    const response = await send(good.site, endpoint, good.token, good.request);
    expect(response.status, await response.text()).toBe(endpoint.status ?? 200);
  }

  const { site, token, request } = endpoint.method === 'GET' ? good : await sceneFor(name);
  const faults = [];
  for (const damage of damageFor(endpoint)) {
    const response = await send(site, endpoint, token, { ...request, ...damage });
    await response.arrayBuffer();
    if (response.status === 500) faults.push(JSON.stringify(damage).slice(0, 300));
  }
  expect(faults, app.server.output().slice(-5000)).toEqual([]);
});

it('leaves the server well', async () => {
  expect((await admin.api('getHealth', {})).status).toBe('ok');
});
