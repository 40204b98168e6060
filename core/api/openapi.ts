import { z } from 'zod';
import {
  createDocument,
  type ZodOpenApiOperationObject,
  type ZodOpenApiPathsObject,
} from 'zod-openapi';
import { Folder } from '../records/folder.ts';
import { ServiceJob } from '../records/service-job.ts';
import { Revision, Transcription } from '../records/transcription.ts';
import { contract } from './contract.ts';
import {
  type Endpoint,
  hasBody,
  IdempotencyKey,
  pathParameters,
  takesIdempotencyKey,
} from './endpoint.ts';
import { ErrorBody } from './errors.ts';
import { ServedFile } from './served-file.ts';
import { TOPICS, topicOf } from './topics.ts';

function json(schema: z.ZodType): { content: Record<string, { schema: z.ZodType }> } {
  return { content: { 'application/json': { schema } } };
}

function describeRequest(endpoint: Endpoint): Partial<ZodOpenApiOperationObject> {
  const keyed = takesIdempotencyKey(endpoint) && {
    header: z.object({ 'Idempotency-Key': IdempotencyKey.optional() }),
  };
  if (!(endpoint.input instanceof z.ZodObject)) {
    return { requestParams: { ...keyed }, requestBody: json(endpoint.input) };
  }

  const inPath = pathParameters(endpoint);
  const fields = Object.entries<z.ZodType>(endpoint.input.shape);
  const path = z.object(Object.fromEntries(fields.filter(([name]) => inPath.includes(name))));
  const rest = z.object(Object.fromEntries(fields.filter(([name]) => !inPath.includes(name))));
  return hasBody(endpoint)
    ? { requestParams: { path, ...keyed }, requestBody: json(rest) }
    : { requestParams: { path, query: rest } };
}

function securityOf({ access, takesApiKey }: Endpoint): ZodOpenApiOperationObject['security'] {
  if (access === 'public') return [];
  if (takesApiKey) return [{ apiKey: [] }, { session: [] }];
  return [{ session: access === 'admin' ? ['admin'] : [] }];
}

function describeEndpoint(name: string, endpoint: Endpoint): ZodOpenApiOperationObject {
  return {
    operationId: name,
    summary: endpoint.summary,
    tags: [topicOf(name)],
    security: securityOf(endpoint),
    ...describeRequest(endpoint),
    responses: {
      [endpoint.status ?? 200]:
        endpoint.output === ServedFile
          ? { description: 'The file', content: { '*/*': {} } }
          : { description: 'Done', ...json(endpoint.output) },
      default: { description: 'Refused', ...json(ErrorBody) },
    },
  };
}

export function openApiDocument(): ReturnType<typeof createDocument> {
  const paths: ZodOpenApiPathsObject = {};
  for (const [name, endpoint] of Object.entries<Endpoint>(contract)) {
    const method = endpoint.method.toLowerCase();
    paths[endpoint.path] = { ...paths[endpoint.path], [method]: describeEndpoint(name, endpoint) };
  }
  return createDocument({
    openapi: '3.1.0',
    info: { title: 'Cuewright', version: '1' },
    tags: TOPICS.map((name) => ({ name })),
    components: {
      securitySchemes: {
        apiKey: { type: 'http', scheme: 'bearer', description: 'A key from /integrations.' },
        session: { type: 'http', scheme: 'bearer', description: "A sign-in's access token." },
      },
      schemas: { Transcription, Revision, Folder, ServiceJob, Error: ErrorBody },
    },
    paths,
  });
}
