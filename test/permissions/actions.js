// The permissions that AWS would check for a request, as [action, resource, partition key].
const arn = (service, resource) => `arn:aws:${service}:us-east-1:000000000000:${resource}`;
const s3Arn = (path) => `arn:aws:s3:::${path}`;

function s3({ method, url, headers, body, status }) {
  const path = decodeURIComponent(url.pathname).replace(/^\/_s3\/|\/$/g, '');
  const [name, ...key] = path.split('/');
  const has = (parameter) => url.searchParams.has(parameter);
  const [bucket, object] = [s3Arn(name), s3Arn(path)];

  if (has('delete')) {
    const keys = [...body.matchAll(/<Key>(.*?)<\/Key>/g)];
    return keys.map(([, each]) => ['s3:DeleteObject', `${bucket}/${each}`]);
  }
  if (key.length === 0) {
    return [[has('uploads') ? 's3:ListBucketMultipartUploads' : 's3:ListBucket', bucket]];
  }
  if (method === 'DELETE') {
    return [[has('uploadId') ? 's3:AbortMultipartUpload' : 's3:DeleteObject', object]];
  }
  if (method === 'PUT' || method === 'POST') {
    const source = headers['x-amz-copy-source'];
    return [
      ['s3:PutObject', object],
      ...(headers['if-match'] ? [['s3:GetObject', object]] : []),
      ...(source ? [['s3:GetObject', s3Arn(decodeURIComponent(source))]] : []),
    ];
  }
  if (has('uploadId')) return [['s3:ListMultipartUploadParts', object]];
  // Only whoever may list the bucket is told that an object is missing.
  return [['s3:GetObject', object], ...(status === 404 ? [['s3:ListBucket', bucket]] : [])];
}

/** For services that take JSON: the resources that an input names. */
const RESOURCES = {
  dynamodb: ({ TableName, IndexName, RequestItems = {} }) =>
    (TableName ? [TableName] : Object.keys(RequestItems)).map((table) =>
      arn('dynamodb', `table/${table}${IndexName ? `/index/${IndexName}` : ''}`),
    ),
  states: ({ stateMachineArn, executionArn }) => [stateMachineArn ?? executionArn],
  ssm: ({ Name }) => [arn('ssm', `parameter${Name}`)],
  'cognito-idp': ({ UserPoolId }) => [arn('cognito-idp', `userpool/${UserPoolId}`)],
  // Starting a job has no resource, and nor has listing them.
  transcribe: ({ TranscriptionJobName, Media }) => [
    Media || !TranscriptionJobName
      ? '*'
      : arn('transcribe', `transcription-job/${TranscriptionJobName}`),
  ],
};

/** Transcribe reads and writes as whoever starts the job, and first tries a file of its own. */
function onBehalfOfCaller({ Media, OutputBucketName: bucket, OutputKey }) {
  if (!Media) return [];
  return [
    ['s3:GetObject', s3Arn(Media.MediaFileUri.replace('s3://', ''))],
    ['s3:ListBucket', s3Arn(bucket)],
    ['s3:PutObject', s3Arn(`${bucket}/${OutputKey}`)],
    ['s3:PutObject', s3Arn(`${bucket}/.write_access_check_file.temp`)],
  ];
}

export function actionsOf(call) {
  const { service, method, headers, body } = call;
  if (service === 's3') return s3(call);
  if (service === 'ses') return [['ses:SendEmail', arn(service, 'identity/example.com')]];
  if (service === 'execute-api') {
    const connection = `SOCKET_API/live/${method}/@connections/ID`;
    return [['execute-api:ManageConnections', arn(service, connection)]];
  }
  const action = `${service}:${headers['x-amz-target']?.split('.').at(-1)}`;
  const input = JSON.parse(body || '{}');
  const resources = RESOURCES[service]?.(input) ?? ['*'];
  // Only its kind, such as `queue#`: the rest differs from item to item.
  const partition = /^[a-z-]+#/.exec((input.Item ?? input.Key)?.pk?.S)?.[0] ?? 'other';
  const own = resources.map((resource) => [action, resource, partition]);
  return [...own, ...onBehalfOfCaller(input)];
}
