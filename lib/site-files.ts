import { Duration } from 'aws-cdk-lib';
import type { Distribution } from 'aws-cdk-lib/aws-cloudfront';
import type { Bucket } from 'aws-cdk-lib/aws-s3';
import {
  BucketDeployment,
  CacheControl,
  type ISource,
  Source,
} from 'aws-cdk-lib/aws-s3-deployment';
import type { Construct } from 'constructs';
import type { SiteConfig } from '#core/api/site-config.ts';
import { ADDRESS_PLACEHOLDER } from '#core/deployment/site.ts';

interface SiteFiles {
  bucket: Bucket;
  distribution: Distribution;
  webFolder: string;
  config: SiteConfig;
  address: string;
}

/** The address may not be known before the deploy, which then writes it into the files. */
function withAddress(source: ISource, address: string): ISource {
  return {
    bind: (scope, context) => ({
      ...source.bind(scope, context),
      markers: { [ADDRESS_PLACEHOLDER]: address },
    }),
  };
}

/** Files with a hash in their name go first and are never pruned, so open pages keep working. */
export function deploySiteFiles(scope: Construct, files: SiteFiles): void {
  const { bucket, distribution, webFolder, config, address } = files;
  const common = { destinationBucket: bucket, prune: false, memoryLimit: 512 };
  const hashed = new BucketDeployment(scope, 'HashedFiles', {
    ...common,
    sources: [Source.asset(webFolder)],
    exclude: ['*'],
    include: ['assets/*'],
    cacheControl: [CacheControl.maxAge(Duration.days(365)), CacheControl.immutable()],
  });
  const named = new BucketDeployment(scope, 'NamedFiles', {
    ...common,
    sources: [
      withAddress(Source.asset(webFolder), address),
      Source.jsonData('config.json', config),
    ],
    exclude: ['assets/*'],
    cacheControl: [CacheControl.noCache()],
    distribution,
    // An invalidation that is slow or fails would otherwise roll the whole deploy back.
    waitForDistributionInvalidation: false,
  });
  named.node.addDependency(hashed);
}
