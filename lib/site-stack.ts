import { CfnOutput, Duration, RemovalPolicy, Stack } from 'aws-cdk-lib';
import { Certificate } from 'aws-cdk-lib/aws-certificatemanager';
import * as cloudfront from 'aws-cdk-lib/aws-cloudfront';
import { FunctionUrlOrigin, HttpOrigin, S3BucketOrigin } from 'aws-cdk-lib/aws-cloudfront-origins';
import { BlockPublicAccess, Bucket } from 'aws-cdk-lib/aws-s3';
import { StringParameter } from 'aws-cdk-lib/aws-ssm';
import type { Construct } from 'constructs';
import type { SiteConfig } from '#core/api/site-config.ts';
import { AUDIO_API_PATH, ORIGIN_SILENCE_SECONDS } from '#core/audio-api/limits.ts';
import { API_FILE_PATTERNS } from '#core/deployment/site.ts';
import type { AppStack } from './app-stack.ts';
import type { DataStack } from './data-stack.ts';
import { type DeploySettings, siteAddressParameter } from './settings.ts';
import { deploySiteFiles } from './site-files.ts';
import { SiteHeaders } from './site-headers.ts';
import { siteRouter } from './site-router.ts';
import type { CuewrightStackProps } from './stack-props.ts';

interface SiteStackProps extends CuewrightStackProps {
  data: DataStack;
  app: AppStack;
}

type OwnDomain = Pick<cloudfront.DistributionProps, 'domainNames' | 'certificate'>;

/** The web app and the API, at one address. */
export class SiteStack extends Stack {
  constructor(scope: Construct, id: string, props: SiteStackProps) {
    super(scope, id, props);
    const { data, app, builds, settings } = props;

    const bucket = new Bucket(this, 'Files', {
      blockPublicAccess: BlockPublicAccess.BLOCK_ALL,
      enforceSSL: true,
      removalPolicy: RemovalPolicy.DESTROY,
      autoDeleteObjects: true,
    });
    const distribution = this.distribute(bucket, props);
    const address = `https://${settings.domainName ?? distribution.distributionDomainName}`;

    const config: SiteConfig = {
      region: this.region,
      userPoolId: data.signIn.pool.userPoolId,
      userPoolClientId: data.signIn.client.userPoolClientId,
      socketUrl: app.sockets.stage.url,
    };
    deploySiteFiles(this, { bucket, distribution, webFolder: builds.web, config, address });

    new StringParameter(this, 'Address', {
      parameterName: siteAddressParameter(settings),
      stringValue: address,
    });
    new CfnOutput(this, 'SiteAddress', { value: address });
    new CfnOutput(this, 'SiteConfig', { value: this.toJsonString(config) });
    if (settings.domainName) {
      new CfnOutput(this, 'DomainTarget', {
        description: `Point ${settings.domainName} here, with a CNAME or an alias record.`,
        value: distribution.distributionDomainName,
      });
    }
  }

  private ownDomain({ domainName, certificateArn }: DeploySettings): OwnDomain {
    if (!domainName || !certificateArn) return {};
    return {
      domainNames: [domainName],
      certificate: Certificate.fromCertificateArn(this, 'Certificate', certificateArn),
    };
  }

  private distribute(bucket: Bucket, props: SiteStackProps): cloudfront.Distribution {
    const { data, app, settings } = props;
    const router = new cloudfront.Function(this, 'Router', {
      runtime: cloudfront.FunctionRuntime.JS_2_0,
      code: cloudfront.FunctionCode.fromInline(siteRouter(settings)),
    });
    const responseHeadersPolicy = new SiteHeaders(this, 'Headers', {
      mediaBucketName: data.media.bucketName,
      socketApiId: app.sockets.stage.api.apiId,
    });
    const forFiles = {
      viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.REDIRECT_TO_HTTPS,
      functionAssociations: [
        { function: router, eventType: cloudfront.FunctionEventType.VIEWER_REQUEST },
      ],
      responseHeadersPolicy,
    };

    const forCalls = {
      viewerProtocolPolicy: cloudfront.ViewerProtocolPolicy.HTTPS_ONLY,
      allowedMethods: cloudfront.AllowedMethods.ALLOW_ALL,
      cachePolicy: cloudfront.CachePolicy.CACHING_DISABLED,
      // Passes Authorization on, but not Host, which the origin would refuse.
      originRequestPolicy: cloudfront.OriginRequestPolicy.ALL_VIEWER_EXCEPT_HOST_HEADER,
      responseHeadersPolicy,
    };

    const api = new HttpOrigin(
      `${app.api.httpApi.apiId}.execute-api.${this.region}.${this.urlSuffix}`,
    );
    const apiFiles = { ...forFiles, origin: api };
    return new cloudfront.Distribution(this, 'Distribution', {
      ...this.ownDomain(settings),
      httpVersion: cloudfront.HttpVersion.HTTP2_AND_3,
      defaultBehavior: {
        ...forFiles,
        // With LIST, a file that is missing is a 404 and not a 403.
        origin: S3BucketOrigin.withOriginAccessControl(bucket, {
          originAccessLevels: [cloudfront.AccessLevel.READ, cloudfront.AccessLevel.LIST],
        }),
      },
      additionalBehaviors: {
        '/api/*': { ...forCalls, origin: api },
        [`${AUDIO_API_PATH}/*`]: {
          ...forCalls,
          origin: new FunctionUrlOrigin(app.audioApi.url, {
            readTimeout: Duration.seconds(ORIGIN_SILENCE_SECONDS),
          }),
          functionAssociations: forFiles.functionAssociations,
        },
        ...Object.fromEntries(API_FILE_PATTERNS.map((pattern) => [pattern, apiFiles])),
      },
    });
  }
}
